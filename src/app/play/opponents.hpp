#pragma once

#include <optional>
#include <vector>

#include "ai/roster.hpp"
#include "app/settings/settings.hpp"

namespace stonelens::app {

/// From the matches in docs/engine.md. Empty for a custom AI, and under rules that the engine does
/// not play.
std::optional<int> rating_of(const ai::Player& player, const RuleSet& rules);

/// For tic-tac-toe: whether the audit finds no game that it loses.
bool never_loses(const ai::Player& player);

/// Weakest first, and those of unknown strength last.
std::vector<ai::SharedPlayer> by_strength(std::vector<ai::SharedPlayer> players,
                                          const RuleSet& rules);

/// The level whose rating is nearest, or else the weakest AI.
ai::SharedPlayer suggested_opponent(const std::vector<ai::SharedPlayer>& players,
                                    const RuleSet& rules, const UserRating& rating);

/// `score` is 1 for a win and 0.5 for a draw. The first games move it the most.
UserRating rated_after(UserRating rating, int opponent, double score);

}  // namespace stonelens::app
