#pragma once

#include <cstdint>
#include <vector>

#include "ai/move_ranking.hpp"
#include "rules/opening_state.hpp"

namespace stonelens::ai {

/// All that the seat in turn does until the other has a say, or the opening is over. Where the
/// opponent may swap it aims at an even game, and otherwise at its own color's best. The seed
/// varies the first two stones. Every act is allowed, however early the budget ends.
std::vector<OpeningAct> play_opening(OpeningState state, SearchBudget& budget, std::uint64_t seed);

}  // namespace stonelens::ai
