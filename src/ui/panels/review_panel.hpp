#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The game's graph and its turning points.
void draw_review_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
