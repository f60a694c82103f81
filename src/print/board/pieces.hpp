#pragma once

#include <optional>

#include "print/board/sheet.hpp"
#include "print/palette.hpp"
#include "rules/game.hpp"
#include "study/content.hpp"

/// The board itself and what stands on it.
namespace stonelens::print {

/// Of a tic-tac-toe cell's tile, in cells.
inline constexpr float kTileReach = 0.475F;
inline constexpr float kTileRounding = 0.07F;

/// With its lines, and its coordinates if the margin has room. Those of `focus` stand out.
void draw_wood(Sheet& sheet, std::optional<Point> focus = {});

/// A shaded stone, or an X or O.
void draw_piece(Sheet& sheet, Point point, Side side, float opacity = 1);
/// The same anywhere, for a cell of any size. In the usual ink, X and O have their own colors.
void draw_piece(Sheet& sheet, Vec center, float cell, Side side, Color ink = {palette::kInk});
/// On the piece, or in the corner of its cell.
void draw_number(Sheet& sheet, Point point, Side side, std::size_t number);

/// Unless the moves are to be numbered, the last one's cell is shaded.
void draw_pieces(Sheet& sheet, const Game& game, bool numbered);
/// With another board than the game's own.
void draw_pieces(Sheet& sheet, const Game& game, bool numbered, const Board& board);
/// The moves' numbers, or else a dot on the last stone. A mark takes the place of either.
void draw_order(Sheet& sheet, const Game& game, bool numbered, const std::vector<Mark>& marks);

bool is_marked(const std::vector<Mark>& marks, Point point);

/// A color that shows on whatever stands on the point.
std::uint32_t ink_on(const Sheet& sheet, Cell cell);

}  // namespace stonelens::print
