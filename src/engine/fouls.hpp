#pragma once

#include "engine/pattern_board.hpp"

namespace stonelens::engine {

/// A glance that is true of every foul, and of every spot that white stones could make one.
inline bool may_be_foul(const PatternBoard& board, Spot spot, Side side) {
  if (side == Side::White || board.rule().fouls == FoulRule::None) return false;
  if (board.rule().fouls == FoulRule::Casual) return true;
  const Patterns made = board.patterns(spot, side);
  return made.count_from(Pattern::Three) > 1 || made.has(Pattern::DoubleFour) ||
         made.has(Pattern::Overline);
}

bool is_casual_foul(const BoardLines& board, Spot spot);

/// The verdict on a black stone on the empty spot. It tries stones on the board and removes them.
bool is_foul(PatternBoard& board, Spot spot);

inline bool is_legal(PatternBoard& board, Spot spot, Side side) {
  return !may_be_foul(board, spot, side) || !is_foul(board, spot);
}

}  // namespace stonelens::engine
