#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

/// The engine at four levels, weakest first, and at full strength.
extern const Player kEngine1;
extern const Player kEngine2;
extern const Player kEngine3;
extern const Player kEngine4;
extern const Player kEngine;

}  // namespace stonelens::ai
