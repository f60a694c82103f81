#pragma once

#include <array>
#include <utility>

#include "ai/search_trace.hpp"
#include "app/explain/stepper.hpp"

namespace stonelens::app {

/// The searches that are compared by their node counts.
inline constexpr std::array<ai::SearchSettings, 5> kSearchVariants = {{
    {},
    {.prunes = true},
    {.prunes = true, .orders_moves = true},
    {.prunes = true, .uses_table = true},
    {.prunes = true, .orders_moves = true, .uses_table = true},
}};

/// A textbook search of the position shown, recorded for stepping through.
class SearchWatch : Part {
 public:
  using Counts = std::array<ai::SearchResult, kSearchVariants.size()>;

  SearchWatch(Services& services, OpenStudy& open);

  /// Out of sight, it frees the trace.
  void follow(bool is_in_sight);

  void set_search(ai::SearchSettings search) { search_ = search; }

  const ai::SearchSettings& search() const { return search_; }
  bool is_active() const { return trace_.input().has_value(); }
  /// Both are null until they are ready.
  const ai::SearchTrace* trace() const { return trace_.output(); }
  const Counts* counts() const { return counts_.output(); }
  /// Differs for each trace.
  int serial() const { return serial_; }

  Stepper stepper;

 private:
  using Search = std::pair<Position, ai::SearchSettings>;

  ai::SearchSettings search_{.prunes = true};
  int serial_ = 0;
  Query<Search, ai::SearchTrace> trace_;
  Query<Search, Counts> counts_;
};

}  // namespace stonelens::app
