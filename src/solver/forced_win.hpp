#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "rules/position.hpp"
#include "solver/budget.hpp"
#include "solver/proof.hpp"

namespace stonelens::solver {

/// By continuous fours, or by continuous threats, of which a four is one.
enum class WinKind : std::uint8_t { Vcf, Vct };

enum class Verdict : std::uint8_t { Proven, None, OutOfBudget };

struct WinSearch {
  Verdict verdict = Verdict::OutOfBudget;
  std::optional<Proof> proof;
  Effort effort;
  /// The proof is a VCF and no VCF is shorter. A budget can end between finding one and that.
  bool is_shortest = false;
  /// It was memory that ran out, so more time would not help.
  bool is_out_of_memory = false;

  /// Empty without a proof.
  std::vector<Move> main_line() const { return proof ? proof->main_line() : std::vector<Move>(); }
};

/// Refuses by saying what would work.
Result<void> can_search_wins(const RuleSet& rules);

/// For the side to move. A finished game has no win to find, and rules that `can_search_wins`
/// refuses get `OutOfBudget`.
WinSearch find_win(const Position& position, WinKind kind, const Budget& budget);

}  // namespace stonelens::solver
