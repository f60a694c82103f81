#pragma once

#include <vector>

#include "rules/board.hpp"

namespace stonelens {

/// The points that make the same shape with the stones as this one, itself among them. The edges
/// are ignored: after h8 h9 h7 h6, a mirror also runs between rows 7 and 8.
std::vector<Point> equal_moves(const Board& board, Point point);

/// The first of each set of equal ones.
std::vector<Point> distinct_moves(const Board& board, const std::vector<Point>& points);

}  // namespace stonelens
