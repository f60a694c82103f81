#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Five ways in, each with a picture, and the recent files.
void draw_home(Context& ui, const Rect& area);

}  // namespace stonelens::ui
