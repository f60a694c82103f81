#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The true value of a small board's position and of each move.
void draw_perfect_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
