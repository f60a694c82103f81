#include "fit/network_judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stonelens::fit {
namespace {

namespace rows = engine::rows;
using engine::kLanes;
using engine::kOwners;
using engine::Owner;
using rows::Use;

constexpr int kCombinations = engine::Combination::kCount;
constexpr float kStrongest = static_cast<float>(engine::kStrongestFeature) / engine::kNetworkUnit;
constexpr float kPerSum = 1.0F / engine::kSumPerInput;
constexpr int kLinesInput = rows::kHidden + (2 * kLanes);

float total(const Row& row) {
  const auto half = __builtin_shufflevector(row, row, 0, 1, 2, 3, 4, 5, 6, 7) +
                    __builtin_shufflevector(row, row, 8, 9, 10, 11, 12, 13, 14, 15);
  const auto quarter = __builtin_shufflevector(half, half, 0, 1, 2, 3) +
                       __builtin_shufflevector(half, half, 4, 5, 6, 7);
  return (quarter[0] + quarter[1]) + (quarter[2] + quarter[3]);
}

float divergence(float rate, float logit) {
  const float sure = std::clamp(rate, 1e-6F, 1 - 1e-6F);
  return std::log1p(std::exp(-std::abs(logit))) + std::max(logit, 0.0F) - (logit * sure) +
         (sure * std::log(sure)) + ((1 - sure) * std::log(1 - sure));
}

int gate_of(const Scene::Candidate& move, Owner owner, std::size_t direction) {
  const unsigned shapes = move.shapes[static_cast<std::size_t>(owner)];
  return rows::gate(owner, static_cast<engine::LineShape>((shapes >> (4 * direction)) & 15U));
}

int nearness_of(const Scene::Candidate& move, Owner owner) {
  return rows::nearness(owner) + move.offsets[static_cast<std::size_t>(owner)];
}

template <int Stride>
constexpr std::array kSteps = {1, Stride, Stride + 1, 1 - Stride};

/// Calls `visit` with each reading and the row of each of its terms.
void for_each_row(int index, auto visit) {
  rows::for_each_term(index % kCombinations, [&](int term) {
    for (const rows::Reading reading : rows::kReadings) {
      visit(static_cast<std::size_t>(reading),
            rows::terms(reading, static_cast<Owner>(index / kCombinations)) + term);
    }
  });
}

}  // namespace

void NetworkJudge::know(const Scene& scene) {
  for (const auto [own, other] : scene.points) {
    for (const int index : {int{own}, kCombinations + other}) {
      if (is_known_[index]) continue;
      is_known_[index] = true;
      known_.push_back(index);
      sums_[index] = {};
      for_each_row(index, [&](std::size_t reading, int row) {
        sums_[index].values[reading] += weights_[row];
      });
    }
  }
}

Rows NetworkJudge::take_slopes() {
  for (const int index : std::exchange(known_, {})) {
    is_known_[index] = false;
    for_each_row(
        index, [&](std::size_t reading, int row) { slopes_[row] += sums_[index].slopes[reading]; });
  }
  return std::exchange(slopes_, Rows(rows::kCount));
}

inline Row NetworkJudge::read(const Scene& scene, Reading reading, int point) const {
  const auto [own, other] = scene.points[point];
  const auto which = static_cast<std::size_t>(reading);
  return sums_[own].values[which] + sums_[kCombinations + other].values[which];
}

inline void NetworkJudge::blame(const Scene& scene, Reading reading, int point, const Row& slope) {
  const auto [own, other] = scene.points[point];
  sums_[own].slopes[static_cast<std::size_t>(reading)] += slope;
  sums_[kCombinations + other].slopes[static_cast<std::size_t>(reading)] += slope;
}

/// From `grid_` into `other_`.
void NetworkJudge::sum_blocks() {
  for (int point = 0; point < kPoints; ++point) {
    const int at = place_of(point);
    threes_[at] = grid_[at - 1] + grid_[at] + grid_[at + 1];
  }
  for (int point = 0; point < kPoints; ++point) {
    const int at = place_of(point);
    other_[at] = threes_[at - kStride] + threes_[at] + threes_[at + kStride];
  }
}

/// Leaves each point's features in `other_`.
NetworkJudge::Pooled NetworkJudge::pool(const Scene& scene) {
  for (int point = 0; point < kPoints; ++point) {
    grid_[place_of(point)] = read(scene, Reading::Neighbor, point);
  }
  sum_blocks();
  const Row threshold = weights_[rows::of(Use::Threshold, scene.situation)];
  Pooled pooled;
  for (int point = 0; point < kPoints; ++point) {
    Row features = other_[place_of(point)] + threshold + read(scene, Reading::Center, point);
    features = features > 0 ? features : 0;
    features = features < kStrongest ? features : kStrongest;
    other_[place_of(point)] = features;
    pooled.sums += features;
    pooled.peaks = features > pooled.peaks ? features : pooled.peaks;
  }
  pooled.sums *= kPerSum;
  return pooled;
}

void NetworkJudge::blame_points(const Scene& scene, const Row& peaks, const Pooled& slopes) {
  const Row each = slopes.sums * kPerSum;
  const Row at_peak = each + slopes.peaks;
  Row all{};
  for (int point = 0; point < kPoints; ++point) {
    const Row features = other_[place_of(point)];
    Row slope = features == peaks ? at_peak : each;
    slope = features > 0 ? slope : 0;
    slope = features < kStrongest ? slope : 0;
    grid_[place_of(point)] = slope;
    all += slope;
    blame(scene, Reading::Center, point, slope);
  }
  slopes_[rows::of(Use::Threshold, scene.situation)] += all;
  sum_blocks();
  for (int point = 0; point < kPoints; ++point) {
    blame(scene, Reading::Neighbor, point, other_[place_of(point)]);
  }
}

float NetworkJudge::value_loss(const Scene& scene) {
  const auto row = [&](Use use) { return rows::of(use, scene.situation); };
  know(scene);
  const auto [sums, peaks] = pool(scene);
  Row units = weights_[row(Use::HiddenBias)] + (scene.logit * weights_[kLinesInput]);
  for (int lane = 0; lane < kLanes; ++lane) {
    units += (sums[lane] * weights_[rows::kHidden + lane]) +
             (peaks[lane] * weights_[rows::kHidden + kLanes + lane]);
  }
  units = units > 0 ? units : 0;
  const float logit = scene.logit + total((units * weights_[row(Use::Output)]) +
                                          (sums * weights_[row(Use::Direct)]));

  const float error = (1 / (1 + std::exp(-logit))) - scene.win_rate;
  const Row unit_slopes = units > 0 ? error * weights_[row(Use::Output)] : 0;
  slopes_[row(Use::Output)] += error * units;
  slopes_[row(Use::Direct)] += error * sums;
  slopes_[row(Use::HiddenBias)] += unit_slopes;
  slopes_[kLinesInput] += scene.logit * unit_slopes;
  Pooled slopes{.sums = error * weights_[row(Use::Direct)]};
  for (int lane = 0; lane < kLanes; ++lane) {
    slopes_[rows::kHidden + lane] += sums[lane] * unit_slopes;
    slopes_[rows::kHidden + kLanes + lane] += peaks[lane] * unit_slopes;
    slopes.sums[lane] += total(unit_slopes * weights_[rows::kHidden + lane]);
    slopes.peaks[lane] = total(unit_slopes * weights_[rows::kHidden + kLanes + lane]);
  }
  blame_points(scene, peaks, slopes);
  return divergence(scene.win_rate, logit);
}

/// `grid_` holds what each point is to the moves in line with it.
NetworkJudge::Move NetworkJudge::judge(const Scene& scene,
                                       const Scene::Candidate& candidate) const {
  constexpr float kLargestLogit = 40;
  const int at = place_of(candidate.point);
  Move move;
  Row sum = weights_[rows::of(Use::MoveBias, scene.situation)] +
            read(scene, Reading::Move, candidate.point);
  for (const Owner owner : kOwners) sum += weights_[nearness_of(candidate, owner)];
  for (std::size_t way = 0; way < kDirections.size(); ++way) {
    for (int steps = 1; steps <= engine::kSight; ++steps) {
      const int offset = steps * kSteps<kStride>[way];
      move.lines[way] += grid_[at + offset] + grid_[at - offset];
    }
    for (const Owner owner : kOwners) move.gates[way] += weights_[gate_of(candidate, owner, way)];
    sum += move.lines[way] * move.gates[way];
  }
  move.features = sum > 0 ? sum : 0;
  const float logit = (static_cast<float>(candidate.priority) / engine::kPriorityPerLogit) +
                      total(move.features * weights_[rows::of(Use::Priority, scene.situation)]);
  move.odds = std::exp(std::min(logit, kLargestLogit));
  return move;
}

/// Gathers the slopes of the points in line in `other_`.
void NetworkJudge::blame_move(const Scene& scene, const Scene::Candidate& candidate,
                              const Move& move, float error) {
  const int output = rows::of(Use::Priority, scene.situation);
  const int at = place_of(candidate.point);
  const Row slope = move.features > 0 ? error * weights_[output] : 0;
  slopes_[output] += error * move.features;
  slopes_[rows::of(Use::MoveBias, scene.situation)] += slope;
  blame(scene, Reading::Move, candidate.point, slope);
  for (const Owner owner : kOwners) slopes_[nearness_of(candidate, owner)] += slope;
  for (std::size_t way = 0; way < kDirections.size(); ++way) {
    for (const Owner owner : kOwners) {
      slopes_[gate_of(candidate, owner, way)] += slope * move.lines[way];
    }
    for (int steps = 1; steps <= engine::kSight; ++steps) {
      const int offset = steps * kSteps<kStride>[way];
      other_[at + offset] += slope * move.gates[way];
      other_[at - offset] += slope * move.gates[way];
    }
  }
}

float NetworkJudge::order_loss(const Scene& scene) {
  if (scene.candidates.empty()) return 0;
  know(scene);
  for (int point = 0; point < kPoints; ++point) {
    grid_[place_of(point)] = read(scene, Reading::InLine, point);
    other_[place_of(point)] = Row{};
  }
  moves_.clear();
  float odds = scene.other_odds;
  for (const Scene::Candidate& candidate : scene.candidates) {
    odds += moves_.emplace_back(judge(scene, candidate)).odds;
  }
  for (std::size_t i = 0; i < moves_.size(); ++i) {
    blame_move(scene, scene.candidates[i], moves_[i],
               (moves_[i].odds / odds) - (i == 0 ? 1.0F : 0.0F));
  }
  for (int point = 0; point < kPoints; ++point) {
    blame(scene, Reading::InLine, point, other_[place_of(point)]);
  }
  return std::log(odds / moves_.front().odds);
}

}  // namespace stonelens::fit
