#pragma once

#include "ai/recipe.hpp"

namespace stonelens::ai {

/// Five in a row by scoring the unbroken runs through each empty point, blind spots included.
extern const Player kScorer;

const std::vector<Weight>& scorer_weights();
Decision score_runs_by(const Recipe& recipe, const Position& position, const Limits& limits);

}  // namespace stonelens::ai
