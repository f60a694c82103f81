#include "fit/network_learner.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include "fit/network_judge.hpp"

namespace stonelens::fit {
namespace {

namespace rows = engine::rows;
using engine::kLanes;
using engine::kNetworkUnit;
using rows::Use;

Rows to_rows(const engine::NetworkWeights& weights) {
  Rows real(rows::kCount);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    real[i / kLanes][i % kLanes] = static_cast<float>(weights[i]) / kNetworkUnit;
  }
  return real;
}

engine::NetworkWeights to_weights(const Rows& real) {
  engine::NetworkWeights weights{};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    weights[i] =
        static_cast<std::int16_t>(std::lround(real[i / kLanes][i % kLanes] * kNetworkUnit));
  }
  return weights;
}

/// A stone has no features, nor has a point with no two around it, and the head cannot overflow.
void keep_limits(Rows& real) {
  constexpr float kSilencing = -64;
  constexpr float kLargest = static_cast<float>(engine::kLargestHeadWeight) / kNetworkUnit;
  for (const engine::Owner owner : engine::kOwners) {
    real[rows::terms(rows::Reading::Center, owner) + rows::kStone] = Row{} + kSilencing;
  }
  for (const engine::Situation situation : engine::kSituations) {
    Row& threshold = real[rows::of(Use::Threshold, situation)];
    threshold = threshold < 0 ? threshold : 0;
  }
  for (Row& row : std::span(real).subspan(rows::kFirstUse)) {
    row = row < kLargest ? row : kLargest;
    row = row > -kLargest ? row : -kLargest;
  }
}

class Adam {
 public:
  void step(Rows& weights, const Rows& slopes, float rate) {
    constexpr float kDecay = 0.06F;
    constexpr float kLeastSpread = 0.01F;
    for (int i = 0; i < rows::kCount; ++i) {
      mean_[i] += 0.1F * (slopes[i] - mean_[i]);
      square_[i] += 0.005F * ((slopes[i] * slopes[i]) - square_[i]);
      Row spread{};
      for (int lane = 0; lane < kLanes; ++lane) spread[lane] = std::sqrt(square_[i][lane]);
      const float stride = i < rows::kFirstUse ? rate : rate / 2;
      weights[i] -= stride * ((mean_[i] / (spread + kLeastSpread)) + (kDecay * weights[i]));
    }
  }

 private:
  Rows mean_ = Rows(rows::kCount);
  Rows square_ = Rows(rows::kCount);
};

}  // namespace

engine::NetworkWeights untrained_network(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::normal_distribution<float> noise;
  Rows real(rows::kCount);
  for (int i = 0; i < rows::kCount; ++i) {
    for (int lane = 0; lane < kLanes; ++lane) {
      real[i][lane] = (i < rows::kFirstUse ? 0.02F : 0.15F) * noise(random);
    }
  }
  for (const engine::Situation situation : engine::kSituations) {
    const auto row = [&](Use use) -> Row& { return real[rows::of(use, situation)]; };
    row(Use::Threshold) = row(Use::Direct) = Row{};
    row(Use::HiddenBias) = row(Use::MoveBias) = Row{} + 0.1F;
    for (int lane = 0; lane < kLanes; ++lane) row(Use::Output)[lane] = lane % 2 == 0 ? 0.2F : -0.2F;
    row(Use::Priority) = row(Use::Output);
  }
  keep_limits(real);
  return to_weights(real);
}

engine::NetworkWeights train(const engine::NetworkWeights& start, std::span<const Scene> scenes,
                             const Training& training) {
  constexpr int kBatch = 512;
  constexpr double kWarmUp = 100;
  const auto steps =
      static_cast<int>(training.epochs * static_cast<double>(scenes.size()) / kBatch);
  std::vector<std::size_t> order(scenes.size());
  std::iota(order.begin(), order.end(), 0);
  std::mt19937_64 random(order.size());
  Rows weights = to_rows(start);
  const auto judge = std::make_unique<NetworkJudge>(weights);
  Adam adam;
  std::size_t next = 0;
  for (int step = 0; step < steps; ++step) {
    for (int i = 0; i < kBatch; ++i, next = (next + 1) % order.size()) {
      if (next == 0) std::ranges::shuffle(order, random);
      judge->value_loss(scenes[order[next]]);
      judge->order_loss(scenes[order[next]]);
    }
    const double share = std::min(1.0, (step + 1) / kWarmUp) * (steps - step) / steps;
    adam.step(weights, judge->take_slopes(), static_cast<float>(training.rate * share));
    keep_limits(weights);
  }
  return to_weights(weights);
}

Losses losses_of(const engine::NetworkWeights& weights, std::span<const Scene> scenes) {
  const Rows real = to_rows(weights);
  const auto judge = std::make_unique<NetworkJudge>(real);
  Losses sum;
  int ordered = 0;
  for (const Scene& scene : scenes) {
    sum.value += judge->value_loss(scene);
    sum.order += judge->order_loss(scene);
    ordered += scene.candidates.empty() ? 0 : 1;
  }
  return {sum.value / static_cast<double>(scenes.size()), sum.order / ordered};
}

}  // namespace stonelens::fit
