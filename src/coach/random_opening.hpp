#pragma once

#include <cstdint>

#include "rules/game.hpp"

namespace stonelens::coach {

/// So many moves near the center, none of which ends the game; fewer if there is no such move.
/// It may favor one side. A seed gives the same opening on every system.
Game random_opening(const RuleSet& rules, int stones, std::uint64_t seed);

}  // namespace stonelens::coach
