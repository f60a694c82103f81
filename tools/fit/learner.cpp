#include "fit/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stonelens::fit {
namespace {

namespace layout = engine::layout;
using engine::Combination;
using engine::kOwners;
using engine::LineShape;
using engine::Owner;

constexpr std::size_t kSituations = engine::kSituations.size();
constexpr std::size_t kGroups = kMovers * kSituations;

/// One mover's weights in one situation, in logits, or their slopes.
using Vector = std::array<float, layout::kCount>;

bool is_value(std::size_t index) {
  return index < layout::order(Owner::Mover);
}

float units_per_logit(std::size_t index) {
  return is_value(index) ? engine::kTermsPerLogit : engine::kPriorityPerLogit;
}

std::size_t group_of(const Sample& sample) {
  return (static_cast<std::size_t>(sample.mover) * kSituations) +
         static_cast<std::size_t>(sample.situation);
}

/// The losses of one group's samples and their slopes. It works on whole combinations, which are
/// ten times fewer than their terms.
class Judge {
 public:
  void begin(const Vector& weights) {
    weights_ = weights;
    slopes_.fill(0);
    for (Blocks& each : sums_) each.is_known = false;
    known_.clear();
  }

  float value_loss(const Sample& sample) {
    const auto sign = [](Owner owner) { return owner == Owner::Mover ? 1.0F : -1.0F; };
    float logit = weights_[layout::kTempo];
    for (const auto [combination, owner, count] : sample.points) {
      logit += sign(owner) * count * sums(combination).sum[static_cast<std::size_t>(owner)];
    }
    const float error = (1 / (1 + std::exp(-logit))) - sample.win_rate;
    slopes_[layout::kTempo] += error;
    for (const auto [combination, owner, count] : sample.points) {
      sums_[combination].slope[static_cast<std::size_t>(owner)] += sign(owner) * count * error;
    }
    return std::log1p(std::exp(-std::abs(logit))) + std::max(logit, 0.0F) -
           (logit * sample.win_rate);
  }

  float order_loss(const Sample& sample) {
    odds_.clear();
    float total = 0;
    for (const Sample::Candidate& move : sample.candidates) {
      float logit = sums(move.combinations[0]).sum[2] + sums(move.combinations[1]).sum[3];
      for (const int index : single_terms(move)) logit += weights_[index];
      total += odds_.emplace_back(std::exp(logit));
    }
    for (std::size_t i = 0; i < odds_.size(); ++i) {
      const Sample::Candidate& move = sample.candidates[i];
      const float error = (odds_[i] / total) - (i == 0 ? 1.0F : 0.0F);
      sums_[move.combinations[0]].slope[2] += error;
      sums_[move.combinations[1]].slope[3] += error;
      for (const int index : single_terms(move)) slopes_[index] += error;
    }
    return odds_.empty() ? 0 : std::log(total / odds_.front());
  }

  Vector slopes() const {
    Vector slopes = slopes_;
    for (const std::size_t number : known_) {
      layout::for_each_term(sets_[number], [&](int term) {
        for (std::size_t i = 0; i < kStarts.size(); ++i) {
          slopes[kStarts[i] + term] += sums_[number].slope[i];
        }
      });
    }
    return slopes;
  }

 private:
  static constexpr std::array kStarts = {
      layout::value(Owner::Mover), layout::value(Owner::Opponent), layout::order(Owner::Mover),
      layout::order(Owner::Opponent)};
  struct Blocks {
    std::array<float, kStarts.size()> sum{};
    std::array<float, kStarts.size()> slope{};
    bool is_known = false;
  };

  const Blocks& sums(std::size_t number) {
    Blocks& blocks = sums_[number];
    if (blocks.is_known) return blocks;
    blocks = {.is_known = true};
    known_.push_back(number);
    layout::for_each_term(sets_[number], [&](int term) {
      for (std::size_t i = 0; i < kStarts.size(); ++i) blocks.sum[i] += weights_[kStarts[i] + term];
    });
    return blocks;
  }

  std::array<int, 3> single_terms(const Sample::Candidate& move) const {
    return {layout::contest(sets_[move.combinations[0]][0], sets_[move.combinations[1]][0]),
            layout::nearness(Owner::Mover) + move.offsets[0],
            layout::nearness(Owner::Opponent) + move.offsets[1]};
  }

  std::span<const engine::ShapeSet> sets_ = engine::all_shape_sets();
  Vector weights_{};
  Vector slopes_{};
  std::vector<Blocks> sums_{Combination::kCount};
  std::vector<std::size_t> known_;
  std::vector<float> odds_;
};

/// How far a step may move each weight: little for terms that a position has hundreds of. A point
/// with four open ones is worth nothing, so that the size of the board does not matter.
Vector strides_for(std::span<const Sample> samples) {
  Vector squares{};
  for (const Sample& sample : samples) {
    Vector counts{};
    for (const Sample::Points& points : sample.points) {
      layout::for_each_term(engine::all_shape_sets()[points.combination], [&](int term) {
        counts[layout::value(points.owner) + term] += points.count;
      });
    }
    for (std::size_t i = 0; i < counts.size(); ++i) squares[i] += counts[i] * counts[i];
  }
  Vector strides{};
  for (std::size_t i = 0; i < strides.size(); ++i) {
    const float usual = std::sqrt(1 + (squares[i] / static_cast<float>(samples.size())));
    strides[i] = is_value(i) ? 0.01F / usual : 0.01F;
  }
  for (const Owner owner : kOwners) {
    for (const int block : {layout::value(owner), layout::order(owner)}) {
      strides[block + layout::line(LineShape::OpenOne)] = 0;
      for (int other = 0; other < engine::kLineShapes; ++other) {
        strides[block + layout::crossing(LineShape::OpenOne, static_cast<LineShape>(other))] = 0;
      }
    }
  }
  return strides;
}

/// A summand of the weights of some groups, with Adam's running means.
struct Part {
  Vector weights{};
  Vector slopes{};
  Vector mean{};
  Vector square{};

  void step(const Vector& strides, float rate, float pull) {
    constexpr float kValuePull = 8;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const float slope = slopes[i] + (pull * (is_value(i) ? kValuePull : 1) * weights[i]);
      mean[i] += 0.1F * (slope - mean[i]);
      square[i] += 0.01F * ((slope * slope) - square[i]);
      weights[i] -= rate * strides[i] * mean[i] / (std::sqrt(square[i]) + 1e-6F);
    }
    slopes.fill(0);
  }
};

/// A group's weights are the sum of four parts: everyone's, its mover's, its situation's and its
/// own. So a rare group borrows from the others.
class Parts {
 public:
  Vector weights(std::size_t group) const {
    Vector sum{};
    for (const std::size_t part : parts_of(group)) {
      std::ranges::transform(sum, parts_[part].weights, sum.begin(), std::plus{});
    }
    return sum;
  }
  void add_slopes(std::size_t group, const Vector& slopes) {
    for (const std::size_t part : parts_of(group)) {
      Vector& sum = parts_[part].slopes;
      std::ranges::transform(sum, slopes, sum.begin(), std::plus{});
    }
  }
  void step(const Vector& strides, float rate, float pull) {
    constexpr float kUnsharedPull = 10;
    for (Part& part : parts_) {
      part.step(strides, rate, &part == parts_.data() ? pull : kUnsharedPull * pull);
    }
  }

 private:
  static std::array<std::size_t, 4> parts_of(std::size_t group) {
    return {0, 1 + (group / kSituations), 1 + kMovers + (group % kSituations),
            1 + kMovers + kSituations + group};
  }

  std::vector<Part> parts_{1 + kMovers + kSituations + kGroups};
};

AllWeights rounded(const Parts& parts) {
  AllWeights all{};
  for (std::size_t group = 0; group < kGroups; ++group) {
    const Vector weights = parts.weights(group);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      all[group / kSituations][group % kSituations][i] =
          static_cast<std::int16_t>(std::lround(weights[i] * units_per_logit(i)));
    }
  }
  return all;
}

}  // namespace

AllWeights learn(std::span<const Sample> samples, const Lesson& lesson) {
  constexpr std::size_t kBatch = 2048;
  const std::size_t batch = std::min(kBatch, samples.size());
  const Vector strides = strides_for(samples.first(batch));
  const auto pull = static_cast<float>(lesson.restraint * static_cast<double>(batch) /
                                       static_cast<double>(samples.size()));
  Parts parts;
  std::vector<Judge> judges(kGroups);
  std::size_t next = 0;
  for (int step = 0; step < lesson.steps; ++step) {
    for (std::size_t group = 0; group < kGroups; ++group) judges[group].begin(parts.weights(group));
    for (std::size_t i = 0; i < batch; ++i) {
      const Sample& sample = samples[next++ % samples.size()];
      judges[group_of(sample)].value_loss(sample);
      judges[group_of(sample)].order_loss(sample);
    }
    for (std::size_t group = 0; group < kGroups; ++group) {
      parts.add_slopes(group, judges[group].slopes());
    }
    const double rate = (1 + std::cos(std::numbers::pi * step / lesson.steps)) / 2;
    parts.step(strides, static_cast<float>(rate), pull);
  }
  return rounded(parts);
}

Losses losses_of(const AllWeights& weights, std::span<const Sample> samples) {
  std::vector<Judge> judges(kGroups);
  for (std::size_t group = 0; group < kGroups; ++group) {
    Vector logits{};
    for (std::size_t i = 0; i < logits.size(); ++i) {
      logits[i] = weights[group / kSituations][group % kSituations][i] / units_per_logit(i);
    }
    judges[group].begin(logits);
  }
  Losses sum;
  for (const Sample& sample : samples) {
    sum.value += judges[group_of(sample)].value_loss(sample);
    sum.order += judges[group_of(sample)].order_loss(sample);
  }
  const auto count = static_cast<double>(samples.size());
  return {sum.value / count, sum.order / count};
}

}  // namespace stonelens::fit
