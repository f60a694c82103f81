#pragma once

#include <array>
#include <cstddef>

#include "engine/pattern.hpp"

namespace stonelens::solver::threat {

/// How much a move with these patterns does for an attack. It orders moves and decides nothing.
inline int attack_priority(engine::Patterns made) {
  // By the values of `Pattern`.
  static constexpr std::array kWorth = {0, 0, 0, 1, 3, 4, 8, 0, 7, 40, 40, 0, 40};
  int sum = made.makes_two_completions() ? 40 : 0;
  for (const Direction direction : kDirections) {
    sum += kWorth[static_cast<std::size_t>(made[direction])];
  }
  return sum;
}

inline constexpr auto& promise_of = attack_priority;  // NOLINT: its former name.

}  // namespace stonelens::solver::threat
