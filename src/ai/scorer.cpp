#include "ai/built_in.hpp"
#include "ai/highest_total.hpp"
#include "ai/recipe.hpp"
#include "base/translation.hpp"
#include "rules/run.hpp"

namespace stonelens::ai {
namespace {

using Weights = std::vector<Weight>;

/// The places in `scorer_weights`.
enum RunWeight : std::uint8_t { RunOf5, RunOf4, OpenRunOf3, OpenRunOf2, CenterBonus };

const Weights& scorer_weights() {
  static const Weights kWeights = {
      make_weight("five", msg("Five"), 100'000, 50'000),
      make_weight("four", msg("Four"), 10'000, 5'000),
      make_weight("open-three", msg("Open three"), 1'000, 500),
      make_weight("open-two", msg("Open two"), 100, 50),
      make_weight("center", msg("Center bonus"), 1),
  };
  return kWeights;
}

int value_of(const Run& run, bool overline_wins, const Weights& weights, Role role) {
  switch (run.length()) {
    case 1: return 0;
    case 2: return run.open_ends() == 2 ? weights[OpenRunOf2].of(role) : 0;
    case 3: return run.open_ends() == 2 ? weights[OpenRunOf3].of(role) : 0;
    case 4: return run.open_ends() > 0 ? weights[RunOf4].of(role) : 0;
    case kFive: return weights[RunOf5].of(role);
    default: return overline_wins ? weights[RunOf5].of(role) : 0;
  }
}

void add_runs(CellScore& cell, const Position& position, Role role, const Weights& weights) {
  const Side side = side_in(role, position.turn);
  const bool overline_wins = traits(position.rules.rule).overline_wins[side];
  for (const Direction direction : kDirections) {
    const Run run = run_through(position.board, cell.point(), side, direction);
    const int value = value_of(run, overline_wins, weights, role);
    cell.add({role, value, run.span, cause::Run{run.open_ends()}});
  }
}

Decision decide_by_runs(const Position& position, const Weights& weights) {
  const auto threat = [&](Role role) {
    return least_of(
        {weights[OpenRunOf3].of(role), weights[RunOf4].of(role), weights[RunOf5].of(role)});
  };
  return play_highest_total(
      position,
      {.add_terms = [&](CellScore& cell, Role role) { add_runs(cell, position, role, weights); },
       .center_bonus = weights[CenterBonus].value,
       .attack_from = threat(Role::Attack),
       .defend_from = threat(Role::Defense),
       .tie_break = TieBreak::Leftmost});
}

constexpr RecipeBase kScorerBase = {
    .decide = [](const Recipe& recipe, const Position& position,
                 const Limits& /*limits*/) { return decide_by_runs(position, recipe.weights); },
    .weights = scorer_weights,
    .summary = msg("A custom AI: scorer with its own weights.")};

}  // namespace

constinit const Player kScorer = {
    .name = "scorer",
    .summary =
        msg("Scores the unbroken runs through every empty point and plays the highest total.")
            .english,
    .plays = msg("five in a row").english,
    .branches = kScoringBranches,
    .supports = [](const RuleSet& rules) { return rules.connect == kFive; },
    .decide =
        [](const Position& position, const Limits& /*limits*/, const std::stop_token& /*stop*/) {
          return decide_by_runs(position, scorer_weights());
        },
    .recipe_base = &kScorerBase,
};

}  // namespace stonelens::ai
