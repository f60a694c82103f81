#include "engine/fouls.hpp"

#include <algorithm>
#include <array>

#include "engine/search_board.hpp"

namespace stonelens::engine {
namespace {

template <class AnyBoard>
bool is_renju_foul(AnyBoard& board, Spot spot);

/// Rule 9.3. The board has the stone.
template <class AnyBoard>
bool is_real_three(AnyBoard& board, Spot stone, Direction direction) {
  return std::ranges::any_of(std::array{-1, 1}, [&](int sign) {
    const Spot extension = board.past_run(stone, Side::Black, direction, sign);
    if (!board.is_empty(extension)) return false;
    const Patterns made = board.patterns(extension, Side::Black);
    return made[direction] == Pattern::StraightFour && !made.makes_five() &&
           !is_renju_foul(board, extension);
  });
}

template <class AnyBoard>
bool is_renju_foul(AnyBoard& board, Spot spot) {
  const Patterns made = board.patterns(spot, Side::Black);
  if (made.makes_five()) return false;
  if (made.has(Pattern::Overline) || made.has(Pattern::DoubleFour)) return true;
  if (made.count_from(Pattern::Four) > 1) return true;
  int possible = made.count(Pattern::Three);
  if (possible < 2) return false;

  const TrialStone stone(board, spot, Side::Black);
  int real = 0;
  for (const Direction direction : kDirections) {
    if (made[direction] != Pattern::Three) continue;
    if (is_real_three(board, spot, direction)) {
      if (++real == 2) return true;
    } else if (--possible < 2) {
      break;
    }
  }
  return false;
}

}  // namespace

bool is_casual_foul(const BoardLines& board, Spot spot) {
  int threes = 0;
  int fours = 0;
  for (const Direction direction : kDirections) {
    const Spot before = board.past_run(spot, Side::Black, direction, -1);
    const Spot after = board.past_run(spot, Side::Black, direction, 1);
    int length = 1;
    while (before.step(direction, length + 1) != after) ++length;
    if (length > kFive) return true;
    if (board[before] != Cell::Empty || board[after] != Cell::Empty) continue;
    threes += length == 3 ? 1 : 0;
    fours += length == 4 ? 1 : 0;
  }
  return threes > 1 || fours > 1;
}

bool is_foul(PatternBoard& board, Spot spot) {
  switch (board.rule().fouls) {
    case FoulRule::Casual: return is_casual_foul(board.lines(), spot);
    case FoulRule::Renju: return is_renju_foul(board, spot);
    case FoulRule::None: break;
  }
  return false;
}

bool is_foul(SearchBoard& board, Spot spot) {
  if (board.rule().fouls == FoulRule::Casual) return board.force(spot, Side::Black) == Force::Foul;
  return is_renju_foul(board, spot);
}

}  // namespace stonelens::engine
