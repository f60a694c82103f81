#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The lines on which each side can still win.
void draw_win_lines_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
