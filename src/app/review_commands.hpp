#pragma once

#include "app/state.hpp"

/// Reviewing the game on the board.
namespace stonelens::app {

/// Drops a review whose moves were deleted, turned or put under another rule.
void drop_stale_review(State& state);

/// The position before the review's next or previous turning point, or `None`.
NodeId turning_point(const State& state, bool is_next);

namespace cmd {

/// Of the line through the cursor, to its end. It stops a review that is running.
struct ToggleReview {
  static void apply(State& state);
};

struct AddReviewToStudy {
  static void apply(State& state);
};

}  // namespace cmd
}  // namespace stonelens::app
