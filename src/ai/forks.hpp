#pragma once

#include "ai/steps.hpp"
#include "rules/position.hpp"

/// The rungs that the classic ladder lacks. A fork is one mark that leaves two cells to win on.
namespace stonelens::ai {

/// Plays the first cell that forks.
step::RungTried try_fork(const Position& position);

/// If the opponent could fork, plays the first cell after which it cannot: one of its forking cells
/// if that will do, else one that forces it to block where it forks nothing.
step::RungTried try_stop_fork(const Position& position);

}  // namespace stonelens::ai
