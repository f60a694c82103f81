#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

/// Five in a row by scoring the unbroken runs through each empty point, blind spots included.
extern const Player kScorer;

}  // namespace stonelens::ai
