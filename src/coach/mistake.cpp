#include "coach/mistake.hpp"

#include <algorithm>

#include "coach/opponent.hpp"
#include "rules/game.hpp"
#include "rules/threats.hpp"
#include "solver/defenses.hpp"
#include "solver/perfect.hpp"

namespace stonelens::coach {
namespace {

constexpr std::uint64_t kNodesPerPosition = 1'000'000;

/// With more moves than this left open, the search has not singled any out.
constexpr std::size_t kMostUnrefuted = 6;

Outlook outlook_by_perfect_play(const Position& position, const solver::Budget& budget,
                                Outlooks& solved) {
  const Outlooks::key_type stones(position.board.find(Cell::Black),
                                  position.board.find(Cell::White));
  if (const auto known = solved.find(stones); known != solved.end()) return known->second;
  const solver::PerfectPlay play = solver::solve_perfectly(position, budget);
  if (!play.worth) return {};
  return solved[stones] = play.worth->value == solver::Value::Loss
                              ? Outlook{.is_lost = true}
                              : Outlook{.holding = play.points_with(play.worth->value)};
}

Outlook outlook_by_threats(const Position& position, const solver::Budget& budget) {
  solver::Defenses found = solver::find_defenses(position, solver::WinKind::Vct, budget);
  const bool is_lost = found.threat.proof && found.defenses.empty() && found.unknown.empty();
  return {is_lost, found.lasting(), std::move(found.unknown)};
}

bool ends_with_four_or_fork(const RuleSet& rules, std::span<const Move> moves) {
  if (moves.empty() || !moves.back().point) return false;
  const Position before = position_after(rules, moves.first(moves.size() - 1));
  return prospect_at(before, *moves.back().point, moves.back().side).threat() >= ThreatKind::Four;
}

}  // namespace

Position position_after(const RuleSet& rules, std::span<const Move> moves) {
  Game game(rules);
  for (const Move& move : moves) game.play(move);
  return game.position();
}

Mistake find_mistake(const RuleSet& rules, std::span<const Move> moves, Side loser,
                     const solver::Budget& budget, Outlooks* solved) {
  const solver::Meter clock(budget);
  Outlooks own;
  const std::size_t first = loser == Side::Black ? 0 : 1;
  for (std::size_t index = moves.size() - 2;; index -= 2) {
    solver::Budget share = budget;
    share.nodes = budget.nodes.value_or(kNodesPerPosition);
    if (budget.time) share.time = time_left(*budget.time, clock);
    const Position position = position_after(rules, moves.first(index));
    const Outlook standing =
        solver::can_solve_perfectly(position)
            ? outlook_by_perfect_play(position, share, solved != nullptr ? *solved : own)
            : outlook_by_threats(position, share);
    if (!standing.holding.empty())
      return {.index = index, .better = standing.holding, .better_is_proven = true};
    if (index == first) return {.index = index, .lost_from_start = standing.is_lost};
    if (standing.is_lost || ends_with_four_or_fork(rules, moves.first(index))) continue;
    const bool singled_out = standing.unrefuted.size() <= kMostUnrefuted &&
                             std::ranges::count(standing.unrefuted, moves[index].point) == 0;
    return {index, singled_out ? standing.unrefuted : std::vector<Point>{}};
  }
}

}  // namespace stonelens::coach
