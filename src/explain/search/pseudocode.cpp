#include "explain/search/pseudocode.hpp"

#include "base/translation.hpp"

namespace stonelens::explain {
namespace {

Message code_of(ai::Rung rung) {
  switch (rung) {
    case ai::Rung::Win: return msg("if a line of mine lacks one: move ← its cell");
    case ai::Rung::Block: return msg("if a line of theirs lacks one: move ← its cell");
    case ai::Rung::Fork: return msg("if a cell makes two threats: move ← it");
    case ai::Rung::EmptyBoard: return msg("if the board is empty: move ← center");
    case ai::Rung::Center: return msg("if the center is empty: move ← center");
    case ai::Rung::OppositeCorners: return msg("if they hold opposite corners: move ← edge");
    case ai::Rung::StopFork: return msg("if they could fork: move ← a cell that stops it");
    case ai::Rung::CornerPair: return msg("if opposite corners are free: move ← either");
    case ai::Rung::Filler: break;
  }
  return msg("move ← a cell of my first alive line, or any");
}

}  // namespace

Pseudocode ladder_code(const ai::Decision& decision, std::optional<int> step) {
  namespace steps = ai::step;
  const steps::RungTried& last = *decision.last<steps::RungTried>();
  // A coin is tossed on the line of its rung.
  int at = step.value_or(static_cast<int>(decision.steps.size()) - 2);
  if (std::holds_alternative<steps::CoinTossed>(decision.steps[at])) --at;
  const ai::Step& now = decision.steps[at];
  const auto* tried = std::get_if<steps::RungTried>(&now);

  Pseudocode code = {
      {0, tr("count the alive lines"), std::holds_alternative<steps::LinesCounted>(now)},
      {0, tr("until there is a move, in order:")}};
  for (const ai::Rung rung : last.ladder)
    code.push_back({1, tr(code_of(rung)), tried != nullptr && tried->rung == rung});
  if (std::ranges::count(last.ladder, ai::Rung::Filler) == 0) {
    code.push_back(
        {1, tr("move ← the first empty cell"), std::holds_alternative<steps::NoRungApplied>(now)});
  }
  code.push_back({0, tr("play the move"), std::holds_alternative<steps::MoveChosen>(now)});
  return code;
}

Pseudocode minimax_code(const ai::SearchSettings& settings, ai::EventKind event) {
  using enum ai::EventKind;
  const bool prunes = settings.prunes;
  Pseudocode code = {{0, prunes ? tr("value(node, α, β):") : tr("value(node):"), event == Descend},
                     {1, tr("if node is a leaf: return its score"), event == Evaluate}};
  if (settings.uses_table)
    code.push_back({1, tr("if the table settles node: return that"), event == TableHit});
  code.push_back({1, tr("best ← −∞, or +∞ for min")});
  code.push_back({1, settings.orders_moves ? tr("for each child, the likeliest first:")
                                           : tr("for each child:")});
  code.push_back({2, prunes ? tr("v ← value(child, α, β)") : tr("v ← value(child)")});
  code.push_back({2, tr("best ← max(best, v), or min(best, v) for min"), event == BackUp});
  if (prunes) {
    code.push_back({2, tr("α ← max(α, v), or β ← min(β, v) for min"), event == Update});
    code.push_back({2, tr("if α ≥ β: skip the other children"), event == CutOff});
  }
  code.push_back({1, tr("return best"), event == Finish});
  return code;
}

Pseudocode mcts_code(ai::MctsPhase phase) {
  using enum ai::MctsPhase;
  return {{0, tr("in each round, from node ← root:")},
          {1, tr("while all of node's moves are tried:"), phase == Select},
          {2, tr("node ← child with the highest UCT"), phase == Select},
          {1, tr("node ← a new child of node"), phase == Expand},
          {1, tr("result ← a rollout from node"), phase == Simulate},
          {1, tr("for node and all above it:"), phase == BackUp},
          {2, tr("visits += 1, wins += its result"), phase == BackUp},
          {0, tr("play the most visited move"), phase == Finish}};
}

}  // namespace stonelens::explain
