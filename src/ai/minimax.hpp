#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

/// The textbook search, which reads every node down to its depth.
extern const Player kMinimax;

/// The same search with cut-offs. It finds the same value and the same move.
extern const Player kAlphaBeta;

}  // namespace stonelens::ai
