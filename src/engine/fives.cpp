#include "engine/fives.hpp"

namespace stonelens::engine {
namespace {

bool is_only_five(const PatternBoard& board, Side side) {
  auto next = board.fives(side).begin();
  ++next;
  return next == SpotSet::end();
}

}  // namespace

Blocks blocks_of(PatternBoard& board, Spot five, Side side) {
  const Side attacker = opponent(side);
  Blocks blocks;
  const auto try_block = [&](Spot spot) {
    if (!board.is_empty(spot) || !is_legal(board, spot, side)) return;
    const TrialStone stone(board, spot, side);
    if (!winning_spot(board, attacker)) blocks.push_back(spot);
  };

  if (!board.rule().blocked_five_wins) {
    try_block(five);
    for (const Direction direction : kDirections) {
      if (board.patterns(five, attacker)[direction] != Pattern::Five) continue;
      try_block(board.past_run(five, attacker, direction, -1));
      try_block(board.past_run(five, attacker, direction, 1));
      break;
    }
  } else if (is_only_five(board, attacker)) {
    if (is_legal(board, five, side)) blocks.push_back(five);
  } else if (board.rule().fouls == FoulRule::Casual) {
    try_block(five);  // The other fives may be fouls.
  }
  return blocks;
}

}  // namespace stonelens::engine
