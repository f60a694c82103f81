#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// What each side has on the board, and what one move would give it.
void draw_threats_tab(Context& ui);

}  // namespace stonelens::ui
