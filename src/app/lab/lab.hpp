#pragma once

#include <cstdint>

#include "app/lab/recipes.hpp"
#include "app/lab/search_watch.hpp"
#include "app/lab/tournament.hpp"
#include "app/lab/training.hpp"
#include "app/lab/trials.hpp"

namespace stonelens::app {

enum class LabTab : std::uint8_t { Tune, Search, Tournament };

/// What happens if I change the AI?
class Lab : Part {
 public:
  using Part::Part;

  void follow() {
    if (const auto trained = training.follow()) {
      recipes.set(*trained, false);
      open().update();
    }
    const bool is_in_sight = open().workspace() == Workspace::Lab;
    watch.follow(is_in_sight && tab_ == LabTab::Search);
    if (is_in_sight && tab_ == LabTab::Tune) trials.audit_ladder();
  }

  LabTab tab() const { return tab_; }
  void set_tab(LabTab tab) { tab_ = tab; }
  bool is_working() const {
    return trials.match().is_running() || trials.audit().is_running() || tournament.is_running() ||
           training.games().is_running();
  }

  Recipes recipes{services(), open()};
  Training training{services(), open()};
  Trials trials{services(), open()};
  SearchWatch watch{services(), open()};
  Tournament tournament{services(), open()};

 private:
  LabTab tab_ = LabTab::Tune;
};

}  // namespace stonelens::app
