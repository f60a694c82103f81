#pragma once

#include <span>

#include "fit/learner.hpp"
#include "fit/scenes.hpp"

namespace stonelens::fit {

struct Training {
  double epochs = 6;
  double rate = 0.015;
};

/// Small random weights, which add nearly nothing to the lines.
engine::NetworkWeights untrained_network(std::uint64_t seed);

/// Goes on from the given weights by Adam with weight decay, in a random order of the scenes.
engine::NetworkWeights train(const engine::NetworkWeights& start, std::span<const Scene> scenes,
                             const Training& training);

/// The value's is the divergence, which is zero at best, and the order's is among the candidates.
Losses losses_of(const engine::NetworkWeights& weights, std::span<const Scene> scenes);

}  // namespace stonelens::fit
