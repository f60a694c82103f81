#include "coach/every_game.hpp"

#include "rules/game.hpp"

namespace stonelens::coach {
namespace {

void count_loss(const Game& game, SideAudit& tally) {
  ++tally.lost;
  tally.losses.push_back(game.moves());
}

/// False if the budget ended. No rule with fouls fits such a board, so nobody has to pass.
bool play_on(const Game& game, const Opponent& ai, SideAudit& tally) {
  if (const Outcome& outcome = game.outcome(); outcome.is_over()) {
    ++tally.games;
    if (outcome.status == Status::Draw) ++tally.drawn;
    if (outcome.status == win_for(ai.side)) ++tally.won;
    if (outcome.status == win_for(opponent(ai.side))) count_loss(game, tally);
    return true;
  }
  const Position& position = game.position();
  std::vector<Point> points = position.board.find(Cell::Empty);
  if (position.turn == ai.side) {
    const auto decision = ai.decide(position);
    if (!decision) return false;
    if (decision->resigns) {
      ++tally.games;
      count_loss(game, tally);
    }
    points = decision->choices;
  }
  return std::ranges::all_of(points, [&](Point point) {
    Game next = game;
    next.play({position.turn, point});
    return play_on(next, ai, tally);
  });
}

}  // namespace

PerSide<SideAudit> play_every_game(const PerSide<Opponent>& opponents, const RuleSet& rules) {
  PerSide<SideAudit> tallies;
  for (const Side side : kSides) play_on(Game(rules), opponents[side], tallies[side]);
  return tallies;
}

}  // namespace stonelens::coach
