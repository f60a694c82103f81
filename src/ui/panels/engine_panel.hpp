#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The analyst's best lines, and its answer to a move that the user asks about.
void draw_engine_panel(Context& ui, const Rect& area);

}  // namespace stonelens::ui
