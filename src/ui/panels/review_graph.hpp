#pragma once

#include "coach/review.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Black's share of the point after each move. A click goes to that move.
void draw_review_graph(Context& ui, const coach::Review& review, float height);

/// A filled diamond for a proven verdict, and a hollow ring for an estimate.
void draw_grade_mark(Context& ui, ImVec2 center, bool is_proven);

}  // namespace stonelens::ui
