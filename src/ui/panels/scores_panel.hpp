#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The sortable table of cells, and the arithmetic of the one in focus.
void draw_scores_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
