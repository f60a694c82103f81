#pragma once

#include "app/session.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Above the board the mode and the overlays, if there is room, and below it the tools of the mode.
void draw_toolbars(Context& ui, const app::Session& session, const Rect& top, const Rect& bottom);

}  // namespace stonelens::ui
