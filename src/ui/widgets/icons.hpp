#pragma once

#include <cstdint>

#include "ui/rect.hpp"
#include "ui/theme.hpp"

namespace stonelens::ui {

enum class Icon : std::uint8_t { First, Previous, Next, Last, Play, Pause, Close, Expand, Folder };

/// Drawn from lines, so they are sharp at any scale and need no font.
void draw_icon(ImDrawList& draw, Icon icon, ImVec2 center, float radius, Color color);

}  // namespace stonelens::ui
