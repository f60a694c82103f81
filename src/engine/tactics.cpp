#include "engine/tactics.hpp"

#include <cassert>

namespace stonelens::engine {
namespace {

bool can_make_four(const SearchBoard& board, Side side) {
  int fours = 0;
  for (int force = static_cast<int>(Force::Four); force < kForces; ++force) {
    fours += board.count(side, static_cast<Force>(force));
  }
  return fours > 0;
}

/// Under the casual rule a five can be a foul, so Black's threats must be tried.
bool may_be_idle(const SearchBoard& board, Side side) {
  return side == Side::Black && board.rule().fouls == FoulRule::Casual;
}

bool open_four_wins(SearchBoard& board, Spot spot, Side side) {
  if (board.force(spot, side) != Force::OpenFour) return false;
  if (!may_be_idle(board, side)) return true;
  const TrialStone four(board, spot, side);
  return board.count(side, Force::Five) > 1;
}

std::optional<Spot> winning_open_four(SearchBoard& board, Side side) {
  if (!board.has(side, Force::OpenFour)) return std::nullopt;
  for (const Spot spot : board.sharp_spots(side)) {
    if (open_four_wins(board, spot, side)) return spot;
  }
  return std::nullopt;
}

/// The block must not make a four, and Black's open four must not be a foul. Caro has more blocks
/// than one, and is left to the search.
bool four_three_wins(SearchBoard& board, Spot spot, Side side) {
  if (board.force(spot, side) != Force::FourThree || !board.rule().blocked_five_wins) return false;
  const Spot block = board.completion(spot, side);
  if (board.force(block, opponent(side)) >= Force::Four) return false;
  if (side == Side::White || board.rule().fouls == FoulRule::None) return true;
  const TrialStone four(board, spot, side);
  if (!board.has(side, Force::Five)) return false;
  const TrialStone answer(board, block, opponent(side));
  return winning_open_four(board, side).has_value();
}

std::optional<Spot> four_with_forbidden_block(SearchBoard& board) {
  if (!board.has(Side::Black, Force::Foul) && !board.has(Side::Black, Force::DoubtfulThrees) &&
      !board.has(Side::Black, Force::DoubtfulFour)) {
    return std::nullopt;
  }
  for (const Spot spot : board.sharp_spots(Side::White)) {
    if (board.force(spot, Side::White) < Force::Four) continue;
    const Spot block = board.completion(spot, Side::White);
    if (!may_be_foul(board.force(block, Side::Black))) continue;
    const TrialStone four(board, spot, Side::White);
    if (!is_legal(board, block, Side::Black)) return spot;
  }
  return std::nullopt;
}

/// The spot, and those where a stone would weaken one of the side's shapes from `weakest` up.
SpotSet spoilers(const SearchBoard& board, Spot spot, Side side, LineShape weakest) {
  SpotSet found;
  found.insert(spot);
  for (const Direction direction : kDirections) {
    LineShape shape = board.shape(spot, side, direction);
    if (shape < weakest) continue;
    if (shape == LineShape::WideThree) shape = LineShape::NarrowThree;
    for (int steps = -kReach; steps <= kReach; ++steps) {
      const Spot other = spot.step(direction, steps);
      if (board.is_empty(other) && board.shape_if_blocked(spot, side, direction, steps) < shape) {
        found.insert(other);
      }
    }
  }
  return found;
}

/// The moves after which the side's stone on `block` could make a four.
void add_counter_threats(const SearchBoard& board, Spot block, Side side, SpotSet& moves) {
  for (const Direction direction : kDirections) {
    if (board.shape(block, side, direction) < LineShape::SplitThree) continue;
    for (int steps = 1 - kFive; steps < kFive; ++steps) {
      const Spot other = block.step(direction, steps);
      if (board.is_empty(other) && board.shape(other, side, direction) >= LineShape::SplitThree) {
        moves.insert(other);
      }
    }
  }
}

/// The moves that spoil every one of the attacker's wins with this force.
std::optional<SpotSet> common_spoilers(SearchBoard& board, Force force, LineShape weakest) {
  const Side attacker = opponent(board.turn());
  if (!board.has(attacker, force)) return std::nullopt;
  std::optional<SpotSet> common;
  for (const Spot spot : board.sharp_spots(attacker)) {
    if (board.force(spot, attacker) != force) continue;
    if (force == Force::OpenFour && !open_four_wins(board, spot, attacker)) continue;
    if (force == Force::FourThree && !four_three_wins(board, spot, attacker)) continue;
    SpotSet each = spoilers(board, spot, attacker, weakest);
    if (force == Force::FourThree) {
      add_counter_threats(board, board.completion(spot, attacker), board.turn(), each);
    }
    if (common) each &= *common;
    common = each;
  }
  return common;
}

Defenses with_own_fours(const SearchBoard& board, const SpotSet& moves, int plies) {
  Defenses result{moves, plies};
  for (const Spot spot : board.sharp_spots(board.turn())) {
    if (board.force(spot, board.turn()) >= Force::Four) result.moves.insert(spot);
  }
  return result;
}

}  // namespace

Spot spot_with(const SearchBoard& board, Side side, Force force) {
  assert(board.has(side, force));
  auto spot = board.sharp_spots(side).begin();
  while (board.force(*spot, side) != force) ++spot;
  return *spot;
}

std::optional<QuickWin> quick_win(SearchBoard& board) {
  const Side side = board.turn();
  if (board.sharp_spots(side).empty()) return std::nullopt;
  if (board.has(side, Force::Five)) return QuickWin{spot_with(board, side, Force::Five), 1};
  if (board.has(opponent(side), Force::Five)) return std::nullopt;
  if (const auto four = winning_open_four(board, side)) return QuickWin{*four, 3};
  if (side == Side::White) {
    if (const auto trap = four_with_forbidden_block(board)) return QuickWin{*trap, 3};
  }
  if (board.has(side, Force::FourThree)) {
    for (const Spot spot : board.sharp_spots(side)) {
      if (four_three_wins(board, spot, side)) return QuickWin{spot, 5};
    }
  }
  if (board.has(side, Force::DoubleThree) && !can_make_four(board, opponent(side)) &&
      !may_be_idle(board, side)) {
    return QuickWin{spot_with(board, side, Force::DoubleThree), 5};
  }
  return std::nullopt;
}

std::optional<Defenses> defenses(SearchBoard& board) {
  const Side attacker = opponent(board.turn());
  if (board.has(attacker, Force::Five) && board.rule().blocked_five_wins) {
    Defenses block{.plies = 2};
    if (board.count(attacker, Force::Five) == 1) {
      block.moves.insert(spot_with(board, attacker, Force::Five));
    }
    return block;
  }
  if (const auto moves = common_spoilers(board, Force::Five, LineShape::Five)) {
    return Defenses{*moves, 2};
  }
  if (const auto moves = common_spoilers(board, Force::OpenFour, LineShape::Four)) {
    return with_own_fours(board, *moves, 4);
  }
  if (const auto moves = common_spoilers(board, Force::FourThree, LineShape::NarrowThree)) {
    return with_own_fours(board, *moves, 6);
  }
  return std::nullopt;
}

}  // namespace stonelens::engine
