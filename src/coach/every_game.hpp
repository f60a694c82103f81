#pragma once

#include "coach/audit.hpp"
#include "coach/opponent.hpp"

namespace stonelens::coach {

/// Tries every move against the AI, and every side of its coins. Leaves the groups empty.
PerSide<SideAudit> play_every_game(const PerSide<Opponent>& opponents, const RuleSet& rules);

}  // namespace stonelens::coach
