#pragma once

#include "coach/audit.hpp"
#include "coach/opponent.hpp"

namespace stonelens::coach {

/// Searches for a short win against each color, by ever wider beams: those are the parts of its
/// progress. The AI always gives the same reply, so only the attacker's moves branch. Leaves the
/// groups empty.
PerSide<SideAudit> beam_search(const PerSide<Opponent>& opponents, const RuleSet& rules,
                               const solver::Budget& budget);

}  // namespace stonelens::coach
