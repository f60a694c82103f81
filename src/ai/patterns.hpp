#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

/// One move deep like the scorer, but it reads shapes with gaps, forks and Black's fouls.
extern const Player kPatterns;

}  // namespace stonelens::ai
