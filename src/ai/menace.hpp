#pragma once

#include "ai/decision.hpp"
#include "ai/matchboxes.hpp"

namespace stonelens::ai {

/// The decision of a `menace` that has these boxes.
Decision decide_by_beads(const Matchboxes& boxes, const Position& position, const Limits& limits);

}  // namespace stonelens::ai
