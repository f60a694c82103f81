#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "base/translation.hpp"

namespace stonelens::ai {
namespace {

Decision decide_by_chance(const Position& position, const Limits& limits,
                          const std::stop_token& /*stop*/) {
  Decision decision{.cells = unscored_cells(position)};
  for (const CellScore& cell : decision.cells) {
    if (!cell.foul()) decision.choices.push_back(cell.point());
  }
  if (decision.choices.empty()) {
    decision.steps = {step::NoLegalPoint{}};
    return decision;
  }
  const step::CoinTossed coin = toss(position.board, limits, decision.choices);
  decision.move = coin.result;
  decision.steps = {step::ChanceTaken{}, coin, step::MoveChosen{}};
  return decision;
}

}  // namespace

constinit const Player kRandom = {
    .name = "random",
    .summary = msg("Plays any legal point, each as likely as the next.").english,
    .plays = msg("every game").english,
    .branches = kScoringBranches,
    .supports = every_game,
    .decide = decide_by_chance,
};

}  // namespace stonelens::ai
