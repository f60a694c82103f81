#pragma once

#include <span>

#include "fit/samples.hpp"

namespace stonelens::fit {

/// Mean cross-entropies, of the win rate and of the best move.
struct Losses {
  double value = 0;
  double order = 0;
};

struct Lesson {
  int steps = 3000;
  /// How hard weights are pulled to what all movers and situations share, and that to zero.
  double restraint = 1;
};

/// Logistic regression for the values and softmax regression for the order, both by Adam, from
/// zero. The samples must be shuffled.
AllWeights learn(std::span<const Sample> samples, const Lesson& lesson);

Losses losses_of(const AllWeights& weights, std::span<const Sample> samples);

}  // namespace stonelens::fit
