#pragma once

#include <cstdint>

#include "study/study.hpp"

namespace stonelens::coach {

/// A game to make puzzles from: a random opening, then `patterns` against itself or `scorer`, who
/// look one move ahead and so make instructive mistakes. It is broken off once the board is
/// crowded. The seed decides everything, on every platform.
Study self_play(const RuleSet& rules, std::uint64_t seed);

}  // namespace stonelens::coach
