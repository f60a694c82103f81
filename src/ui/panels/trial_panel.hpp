#pragma once

#include "ui/context.hpp"
#include "ui/panels/match_tab.hpp"

namespace stonelens::ui {

/// The two ways to put an AI to the test: an audit and a match.
class TrialPanel {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  bool shows_match_ = false;
  MatchTab match_;
};

}  // namespace stonelens::ui
