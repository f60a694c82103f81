#include "solver/threat/win_search.hpp"

namespace stonelens::solver::threat {
namespace {

/// A VCT search finds any VCF too, but not the shortest, which is the better answer.
constexpr std::uint64_t kNodesForFoursFirst = 20'000;

}  // namespace

WinSearch search_win(const Position& position, WinKind kind, Prover& prover, SharedBudget& budget) {
  if (kind == WinKind::Vct) budget.start_turn(kNodesForFoursFirst);
  Finding found = prover.fours().shortest();
  budget.end_turns();
  WinSearch result = {.is_shortest = found.is_win() && found.is_final};
  if (kind == WinKind::Vct && !found.is_win()) found = prover.prove();

  if (found.is_win()) {
    result.verdict = Verdict::Proven;
    result.kind = result.is_shortest ? WinKind::Vcf : kind;
    result.proof = prover.wins().proof(position, found.win);
  } else if (found.is_final) {
    result.verdict = Verdict::None;
  } else {
    result.is_out_of_memory = budget.is_full();
  }
  result.effort = budget.effort();
  return result;
}

}  // namespace stonelens::solver::threat
