#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "rules/fouls.hpp"

namespace stonelens::explain {

/// The runs that cause a foul or, for a legal point, that seem to.
Highlight light_judgement(const Judgement& judgement);

/// "h8 is forbidden: a double three, as it makes two threes at once."
std::string verdict_on(const Judgement& judgement, const Voice& say);

/// Why the point is forbidden to Black, or why it is not. Each reason's highlight has the imagined
/// stones of its level as numbered ghosts. Very large trees are cut from below, and say so.
Reason why_forbidden(const Position& position, Point point, const Voice& say);

/// "h8: casual says double three, renju says legal"
Statement describe(const Disagreement& disagreement, const Position& position, const Voice& say);

/// Why a position has no forbidden points, and what to try.
std::string why_no_fouls(const RuleSet& rules);

}  // namespace stonelens::explain
