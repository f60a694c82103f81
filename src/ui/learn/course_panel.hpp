#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The shipped lessons and puzzles, with the learner's progress.
void draw_course_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
