#include "rules/reachability.hpp"

#include <algorithm>

namespace stonelens {
namespace {

/// Taking away one stone of the side that moved last leaves a game that was still going on.
bool last_move_ended_it(const Position& position) {
  const auto stones = position.board.find(stone_of(opponent(position.turn)));
  return std::ranges::any_of(stones, [&](Point stone) {
    Position before = position;
    before.board.set(stone, Cell::Empty);
    return !outcome_of(before).is_over();
  });
}

}  // namespace

std::optional<Unreachable> why_unreachable(const Game& game) {
  if (game.is_regular()) return std::nullopt;
  const Position& position = game.position();
  const Outcome& outcome = game.outcome();
  if (outcome.is_over() && outcome.after_moves < game.moves().size())
    return Unreachable::PlayedAfterEnd;
  const int lead = position.board.count(Cell::Black) - position.board.count(Cell::White);
  if (lead != 0 && lead != 1) return Unreachable::StoneCounts;
  if (!winning_runs(position, Side::Black).empty() &&
      !winning_runs(position, Side::White).empty()) {
    return Unreachable::BothWon;
  }
  if (position.turn != (lead == 0 ? Side::Black : Side::White)) return Unreachable::WrongTurn;
  if (outcome_of(position).is_over() && !last_move_ended_it(position))
    return Unreachable::PlayedAfterEnd;
  return std::nullopt;
}

}  // namespace stonelens
