#pragma once

#include "rules/position.hpp"

/// The definitions of a forced win as searches over every move, on `rules` alone. They are for
/// boards with few empty points, where they can say that there is no win.
namespace stonelens::test {

inline constexpr int kAnyLength = kMaxSide * kMaxSide;

/// The side to move wins by fours in at most so many moves, the five included.
bool has_plain_vcf(const Position& position, int moves = kAnyLength);

bool has_plain_vct(const Position& position);

}  // namespace stonelens::test
