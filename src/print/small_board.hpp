#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "print/scene.hpp"

namespace stonelens::print {

/// A figure within a text.
struct SmallBoard {
  Board board;
  std::vector<Point> lit;
  std::vector<Mark> labels;
};

/// Rows of X, O and dots, with or without spaces. A `*` lights its point, and any other word is a
/// label on an empty one.
Result<SmallBoard> parse_small_board(std::span<const std::string_view> rows);

/// A 3x3 board is tic-tac-toe, and any other has stones, of which X is black. It has no
/// coordinates, since it may be any part of a board. `unit` is the height of the text around it.
Drawing draw(const SmallBoard& figure, float unit, float most_width, std::vector<float> text_sizes);

}  // namespace stonelens::print
