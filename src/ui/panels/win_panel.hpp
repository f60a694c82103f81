#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// A forced win and the walk through its proof.
void draw_win_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
