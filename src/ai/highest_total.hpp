#pragma once

#include <array>
#include <vector>

#include "ai/decision.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

struct Naming {
  int attack_from = 0;  ///< The scores from which a move counts as an attack, or as a defense.
  int defend_from = 0;
  TieBreak tie_break = TieBreak::Leftmost;
};

inline constexpr std::array kScoringBranches = {Branch::First, Branch::Special, Branch::Attack,
                                                Branch::Defend, Branch::Other};

/// Adds the steps that score attack and defense. There must be a cell.
void note_scores(Decision& decision);
/// Adds the step that drops the fouls. Returns the best of them, or null.
const CellScore* drop_fouls(Decision& decision);

/// What the scoring AIs share: play the legal point with the highest total, and name the branch.
Decision play_highest_total(const Position& position, std::vector<CellScore> cells,
                            const Naming& naming);

}  // namespace stonelens::ai
