#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The moves that stop the opponent's forced win, and why the one under the mouse does not.
void draw_defenses_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
