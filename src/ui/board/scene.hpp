#pragma once

#include "ui/board/grid.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Paints the board as the state and the panels want it seen. `hand` is what the mouse holds.
void draw_scene(Context& ui, const Grid& grid, const Board& board,
                const std::optional<explain::Ghost>& hand, std::string_view typed);

}  // namespace stonelens::ui
