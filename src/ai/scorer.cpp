#include "ai/scorer.hpp"

#include "ai/highest_total.hpp"
#include "rules/fouls.hpp"
#include "rules/run.hpp"

namespace stonelens::ai {
namespace {

struct RunWeights {
  int five;
  int four;
  int open_three;
  int open_two;
};

constexpr RunWeights kAttack = {100'000, 10'000, 1'000, 100};
constexpr RunWeights kDefense = {50'000, 5'000, 500, 50};
constexpr int kCenterBonus = 1;

int value_of(const Run& run, bool overline_wins, const RunWeights& weights) {
  switch (run.length()) {
    case 1: return 0;
    case 2: return run.open_ends() == 2 ? weights.open_two : 0;
    case 3: return run.open_ends() == 2 ? weights.open_three : 0;
    case 4: return run.open_ends() > 0 ? weights.four : 0;
    case kFive: return weights.five;
    default: return overline_wins ? weights.five : 0;
  }
}

CellScore score(const Position& position, Point point) {
  CellScore cell(point, foul_at(position, point, position.turn));
  for (const Role role : {Role::Attack, Role::Defense}) {
    const Side side = side_in(role, position.turn);
    const bool overline_wins = traits(position.rules.rule).overline_wins[side];
    for (const Direction direction : kDirections) {
      const Run run = run_through(position.board, point, side, direction);
      const int value = value_of(run, overline_wins, role == Role::Attack ? kAttack : kDefense);
      cell.add({role, value, run.span, cause::Run{run.open_ends()}});
    }
  }
  if (point == position.rules.size.center())
    cell.add({Role::Bonus, kCenterBonus, {}, cause::Center{}});
  return cell;
}

Decision decide(const Position& position, const Limits& /*limits*/,
                const std::stop_token& /*stop*/) {
  std::vector<CellScore> cells;
  for (const Point point : position.board.find(Cell::Empty))
    cells.push_back(score(position, point));
  return play_highest_total(position, std::move(cells),
                            {kAttack.open_three, kDefense.open_three, TieBreak::Leftmost});
}

}  // namespace

constinit const Player kScorer = {
    .name = "scorer",
    .summary = "Scores the unbroken runs through every empty point and plays the highest total.",
    .plays = "five in a row",
    .branches = kScoringBranches,
    .supports = [](const RuleSet& rules) { return rules.connect == kFive; },
    .decide = decide,
};

}  // namespace stonelens::ai
