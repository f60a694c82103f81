#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The lesson's page or the puzzle that is on the board.
void draw_page_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
