#pragma once

#include "ui/board/grid.hpp"
#include "ui/context.hpp"

/// The board itself and what stands on it.
namespace stonelens::ui {

void draw_wood(const Grid& grid);
void draw_coordinates(Context& ui, const Grid& grid);

/// A shaded stone, or an X or O in the given ink, for a cell of this size.
void draw_piece(explain::Dialect dialect, ImVec2 center, float cell, Side side, float opacity = 1,
                Color ink = wood::kInk);
void draw_pieces(const Grid& grid, const Board& board);

/// A color that shows on whatever stands on the point.
Color ink_on(const Grid& grid, Cell cell);

/// A whole small board, for previews.
Grid draw_miniature(const explain::Voice& say, const Board& board, const Rect& area);

}  // namespace stonelens::ui
