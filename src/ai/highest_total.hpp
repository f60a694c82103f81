#pragma once

#include <functional>
#include <optional>

#include "ai/deciding.hpp"

namespace stonelens::ai {

/// The least that a threat is worth, of the weights above 0. Custom weights may be in any order.
int least_of(std::initializer_list<int> weights);

struct Scoring {
  /// Adds a cell's terms of attack, or those of defense.
  std::function<void(CellScore&, Role)> add_terms;
  std::optional<int> center_bonus;
  int attack_from = 0;  ///< The scores from which a move counts as an attack, or as a defense.
  int defend_from = 0;
  TieBreak tie_break = TieBreak::Leftmost;
};

/// A whole AI, but for its terms: scores every empty point, plays the legal one with the highest
/// total, and names its branch from `kScoringBranches`. Totals must not be negative.
Decision play_highest_total(const Position& position, const Scoring& scoring);

/// Adds the steps that score attack and defense. There must be a cell.
void note_scores(Decision& decision);
/// Adds the step that drops the fouls. Returns the best of them, or null.
const CellScore* drop_fouls(Decision& decision);

}  // namespace stonelens::ai
