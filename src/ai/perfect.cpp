#include "solver/perfect.hpp"

#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "base/translation.hpp"

namespace stonelens::ai {
namespace {

using solver::PerfectPlay;
using solver::Value;
using solver::Worth;

/// Nodes rather than time, so that a position always gets the same answer.
constexpr std::uint64_t kMostNodes = 20'000'000;

// The totals rank fast wins, slow wins, draws, unsolved cells, slow losses and fast losses.
constexpr int kWin = 100;
constexpr int kNoLoss = 100;
constexpr int kUnsolved = 50;
constexpr int kLongestGame = 2 * solver::kMostEmptyPoints;

int attack_of(const std::optional<Worth>& worth) {
  return worth && worth->value == Value::Win ? kWin - worth->plies.value_or(kLongestGame) : 0;
}

int defense_of(const std::optional<Worth>& worth) {
  if (!worth) return kUnsolved;
  return worth->value == Value::Loss ? worth->plies.value_or(0) : kNoLoss;
}

std::vector<CellScore> score_cells(const Position& position, const PerfectPlay& play) {
  std::vector<CellScore> cells = unscored_cells(position);
  for (CellScore& cell : cells) {
    if (cell.foul()) continue;
    const auto worth = play.worth_of(cell.point());
    cell.add({Role::Attack, attack_of(worth), {}, cause::Solved{worth}});
    cell.add({Role::Defense, defense_of(worth), {}, cause::Solved{worth}});
  }
  return cells;
}

/// The legal points with the highest total, led by the one that starts the solver's line.
std::vector<Point> best_points(const Decision& decision, const PerfectPlay& play) {
  const int highest = std::ranges::max(decision.cells, {}, &CellScore::total).total();
  std::vector<Point> best;
  for (const CellScore& cell : decision.cells) {
    if (!cell.foul() && cell.total() == highest) best.push_back(cell.point());
  }
  if (!play.line.empty())
    std::ranges::stable_partition(best, [&](Point point) { return point == play.line[0].point; });
  return best;
}

step::WorthTried try_branch(Branch branch, const Board& board, const PerfectPlay& play) {
  const auto losing = play.points_with(Value::Loss);
  switch (branch) {
    case Branch::First: return {branch, board.is_blank()};
    case Branch::Attack: {
      const auto winning = play.points_with(Value::Win);
      return {branch, !winning.empty(), winning};
    }
    case Branch::Special: return {branch, losing.size() == play.cells.size(), losing};
    case Branch::Defend: return {branch, !losing.empty(), losing};
    case Branch::Other: break;
  }
  return {branch, true, play.points_with(Value::Draw)};
}

Decision decide_perfectly(const Position& position, const Limits& /*limits*/,
                          const std::stop_token& stop) {
  const PerfectPlay play = solver::solve_perfectly(position, {.nodes = kMostNodes, .stop = stop});
  Decision decision{.cells = score_cells(position, play)};
  if (play.cells.empty()) {
    decision.steps.emplace_back(step::NoLegalPoint{});
    return decision;
  }
  decision.steps.emplace_back(step::GameSolved{play});
  name_branch(decision, kSearchingBranches,
              [&](Branch branch) { return try_branch(branch, position.board, play); });
  const std::vector<Point> best = best_points(decision, play);
  choose(decision, best.front());
  decision.steps.emplace_back(step::BestTaken{best});
  if (play.line.size() > 1) decision.steps.emplace_back(step::LineForeseen{play.line});
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

}  // namespace

constinit const Player kPerfect = {
    .name = "perfect",
    .summary = msg("Searches the game to its end, so it knows what every move leads to.").english,
    .plays = msg("boards of up to 25 points").english,
    .branches = kSearchingBranches,
    .supports = [](const RuleSet& rules) { return rules.size.area() <= solver::kMostEmptyPoints; },
    .decide = decide_perfectly,
};

}  // namespace stonelens::ai
