#pragma once

#include "ai/recipe.hpp"

namespace stonelens::ai {

/// One move deep like the scorer, but it reads shapes with gaps, forks and Black's fouls.
extern const Player kPatterns;

const std::vector<Weight>& pattern_weights();
Decision score_patterns_by(const Recipe& recipe, const Position& position, const Limits& limits);

}  // namespace stonelens::ai
