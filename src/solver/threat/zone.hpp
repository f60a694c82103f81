#pragma once

#include "engine/pattern_board.hpp"
#include "solver/threat/win_store.hpp"

namespace stonelens::solver::threat {

/// The attacker would have this win by fours if the defender passed. Returns spots such that the
/// very same moves still win after a defender's stone on any other.
engine::SpotSet zone_of(engine::PatternBoard& board, Side attacker, const WinStore& wins,
                        WinId threat, SharedBudget& budget);

/// Whether a win that was found among other stones is one here too, with the attacker to move. It
/// is false for a win with quiet moves, and once the budget halts.
bool still_wins(engine::PatternBoard& board, Side attacker, const WinStore& wins, WinId win,
                SharedBudget& budget);

}  // namespace stonelens::solver::threat
