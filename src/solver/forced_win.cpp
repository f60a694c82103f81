#include "solver/forced_win.hpp"

#include "base/translation.hpp"
#include "rules/game.hpp"
#include "solver/threat/win_search.hpp"

namespace stonelens::solver {

Result<void> can_search_wins(const RuleSet& rules) {
  if (rules.connect == kFive) return {};
  return fail(
      tr("wins by fours and threats need five in a row, and this game is {length} in a row; use a "
         "five-in-a-row rule, or perfect play on a small board",
         "length"_a = rules.connect));
}

WinSearch find_win(const Position& position, WinKind kind, const Budget& budget) {
  if (!can_search_wins(position.rules)) return {};
  if (outcome_of(position).is_over()) return {.verdict = Verdict::None};
  threat::SharedBudget shared(budget);
  threat::Prover prover(position, kind, shared);
  return search_win(position, kind, prover, shared);
}

}  // namespace stonelens::solver
