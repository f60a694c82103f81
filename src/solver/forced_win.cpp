#include "solver/forced_win.hpp"

#include <fmt/core.h>

#include "rules/game.hpp"
#include "solver/threat/win_search.hpp"

namespace stonelens::solver {

Result<void> can_search_wins(const RuleSet& rules) {
  if (rules.connect == kFive) return {};
  return fail(fmt::format(
      "wins by fours and threats need five in a row, and this game is {} in a row; use a "
      "five-in-a-row rule, or perfect play on a small board",
      rules.connect));
}

WinSearch find_win(const Position& position, WinKind kind, const Budget& budget) {
  if (!can_search_wins(position.rules)) return {};
  if (outcome_of(position).is_over()) return {.verdict = Verdict::None};
  threat::Allowance allowance(budget);
  threat::Prover prover(position, kind, allowance);
  return search_win(position, kind, prover, allowance);
}

}  // namespace stonelens::solver
