#pragma once

#include "app/session.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Above the board: the mode and the overlays.
void draw_top_toolbar(Context& ui, const app::Session& session, const Rect& area);
/// Below the board: the tools of the mode.
void draw_bottom_toolbar(Context& ui, const app::Session& session, const Rect& area);

}  // namespace stonelens::ui
