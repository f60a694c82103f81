#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ai/player.hpp"
#include "explain/voice.hpp"
#include "solver/budget.hpp"

/// Can this AI be beaten?
namespace stonelens::coach {

struct LostGame {
  std::vector<Move> moves;
  /// The index of the AI's move where it went wrong, or the number of moves if it resigned.
  std::size_t mistake = 0;
  std::vector<Point> better;  ///< Where it should have played. May be empty.
  int copies = 1;             ///< The lost games that equal it under symmetry, itself included.
  std::string blind_spot;
  /// After the better moves the winner has no win: none at all on a small board, and none by
  /// threats on a large one. Otherwise they are just the only moves that were not refuted.
  bool better_is_proven = false;
};

/// The AI's games with one color. A search that is not exhaustive counts only its shortest win.
struct SideAudit {
  int games = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  std::vector<std::vector<Move>> losses;
  /// One for each symmetry class, shortest first. After a stop, only the first hundred.
  std::vector<LostGame> groups;
  /// For an AI that draws beads: its exact chance to lose to the opponent who exploits it best.
  std::optional<double> worst_chance_to_lose;
};

struct Audit {
  /// Every opponent and coin was played. Without that, no loss does not mean unbeatable.
  bool exhaustive = false;
  bool out_of_budget = false;
  PerSide<SideAudit> as;
  solver::Effort effort;  ///< A node is one decision of the AI.
  bool varies =
      false;  ///< A bot played two moves in one position, so it has games that were not tried.
  /// Where and why a bot gave no move, which ended the audit. Empty otherwise.
  std::string failure;
};

/// Plays every game on a board of up to 12 points, and searches for a short win on a larger one.
/// It ends by itself without a limit. The AI must support the rules. A limit on nodes counts its
/// decisions, and also bounds each proof about a mistake.
Audit audit(const ai::Player& player, const RuleSet& rules, const solver::Budget& budget,
            explain::Dialect dialect = explain::Dialect::Stones);

/// The answer in one sentence.
std::string verdict_in_words(const Audit& audit, const ai::Player& player);
/// The chances to lose in one sentence. Empty unless the AI draws beads.
std::string chances_in_words(const Audit& audit, const ai::Player& player,
                             const explain::Voice& say);

}  // namespace stonelens::coach
