#pragma once

#include <optional>

#include "engine/fouls.hpp"
#include "engine/pattern_board.hpp"

/// Making a five and stopping one, under every rule.
namespace stonelens::engine {

/// Where the side would win at once. Under the casual rule a five can be a foul.
inline std::optional<Spot> winning_spot(PatternBoard& board, Side side) {
  for (const Spot spot : board.fives(side)) {
    if (is_legal(board, spot, side)) return spot;
  }
  return std::nullopt;
}

/// The five's own point and, in caro, its two ends.
using Blocks = SpotList<3>;

/// The side's legal moves after which the opponent, who would win on `five`, has no win at once.
Blocks blocks_of(PatternBoard& board, Spot five, Side side);

}  // namespace stonelens::engine
