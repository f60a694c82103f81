#pragma once

#include "solver/forced_win.hpp"
#include "solver/threat/prover.hpp"

namespace stonelens::solver::threat {

/// `find_win` for a game in play, by a prover that was made for its position and kind.
WinSearch search_win(const Position& position, WinKind kind, Prover& prover, SharedBudget& budget);

}  // namespace stonelens::solver::threat
