#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

/// What there is to say about a decision by the highest total.

Statement describe_scored(const Subject& subject, const ai::step::CellsScored& scored);
Statement describe_dropped(const Subject& subject, const ai::step::FoulsDropped& dropped);
Statement describe_highest(const Subject& subject, const ai::step::HighestTaken& highest);
Statement describe_score_test(const Subject& subject, const ai::step::BranchTried& test);

/// "the leftmost column, then the topmost row"
std::string in_words(ai::TieBreak tie_break);

/// A forbidden point on which the opponent wins next move, unless the move wins first. Or null.
const ai::CellScore* forbidden_block(const Subject& subject);

/// One sentence on the move of a decision that has one. It serves any AI whose block is forbidden.
Statement summarize_scores(const Subject& subject);

/// Why a point was passed over. It serves any AI for a point that is forbidden.
std::string score_verdict(const Subject& subject, const ai::CellScore& asked,
                          const ai::CellScore& chosen);

}  // namespace stonelens::explain
