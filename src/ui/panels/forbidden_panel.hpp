#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Black's fouls by kind, the points that only look like fouls, and where the two foul rules
/// differ.
void draw_forbidden_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
