#pragma once

#include <vector>

#include "rules/position.hpp"

namespace stonelens {

/// A stretch of the winning length, and how the game stands on it.
struct WinLine {
  Segment span;
  PerSide<int> stones;
  /// The side would win by filling it: it holds no opposing stone, and filling it makes no
  /// overline or blocked five that the rule does not count.
  PerSide<bool> alive;
};

/// Rows, columns, falling and rising diagonals, each in reading order. On 3x3 that is
/// 123, 456, 789, 147, 258, 369, 159, 357.
std::vector<WinLine> win_lines(const Position& position);

}  // namespace stonelens
