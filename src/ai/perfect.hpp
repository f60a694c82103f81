#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

/// Solves a small board to the end. If it is stopped, it plays the best that it has proven.
extern const Player kPerfect;

}  // namespace stonelens::ai
