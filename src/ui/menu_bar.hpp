#pragma once

#include "app/session.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The menus, and at the right the rule, the size and the side to move.
void draw_menu_bar(Context& ui, const app::Session& session);

/// Left and Right in an open menu, where ImGui would close it. Returns whether the key was taken.
bool turn_to_next_menu(MenuState& menus, Key key);

}  // namespace stonelens::ui
