#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The menus, and at the right the rule, the size and the side to move.
void draw_menu_bar(Context& ui);

}  // namespace stonelens::ui
