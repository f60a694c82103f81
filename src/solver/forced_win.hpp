#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "rules/position.hpp"
#include "solver/budget.hpp"
#include "solver/proof.hpp"
#include "solver/proof_table.hpp"

namespace stonelens::solver {

/// By continuous fours; by continuous threats, of which a four is one; or by any moves.
enum class WinKind : std::uint8_t { Vcf, Vct, Any };

enum class Verdict : std::uint8_t { Proven, None, OutOfBudget };

struct WinSearch {
  Verdict verdict = Verdict::OutOfBudget;
  std::optional<Proof> proof;
  Effort effort;
  /// The proof is a VCF and no VCF is shorter. A budget can end between finding one and that.
  bool is_shortest = false;
  /// It was memory that ran out, so more time would not help.
  bool is_out_of_memory = false;
  /// The narrowest kind that the proof is known to be of.
  WinKind kind = WinKind::Vcf;
  /// If there is no win because every move loses: the other side's, from before its last move.
  std::optional<Proof> loss;

  /// Empty without a proof.
  std::vector<Move> main_line() const { return proof ? proof->main_line() : std::vector<Move>(); }
};

/// Refuses by saying what would work.
Result<void> can_search_wins(const RuleSet& rules);

/// For the side to move. A finished game has no win to find, and rules that `can_search_wins`
/// refuses get `OutOfBudget`.
WinSearch find_win(const Position& position, WinKind kind, const Budget& budget);
/// The same with what earlier questions have proven. The table's memory is not the budget's.
/// Without `last_move`, a proof of a loss begins with any of the winner's stones.
WinSearch find_win(const Position& position, WinKind kind, const Budget& budget, ProofTable& table,
                   std::optional<Point> last_move = std::nullopt);

/// What the table holds for the position, which must be under its rules. It does not search.
WinSearch known_win(const Position& position, ProofTable table);

/// The part of a search's memory that its own table gets. Wins with quiet moves are the large ones.
constexpr std::size_t table_memory(WinKind kind, std::size_t all) {
  return all / (kind == WinKind::Any ? 2 : 4);
}

/// Whether it is proven that the side to move loses after every move, and after a pass.
bool is_lost(const Position& position, const Budget& budget, ProofTable& table);

}  // namespace stonelens::solver
