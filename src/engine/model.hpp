#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/network.hpp"
#include "engine/weights.hpp"

namespace stonelens::engine {

/// A sum of terms for each side to move in each situation. They fill one vector register, so to
/// keep all of them up to date costs no more than to keep one.
struct alignas(16) Accumulator {
  std::array<std::int16_t, kSides.size() * kSituations.size()> lanes{};

  static constexpr std::size_t lane(Side mover, Situation situation) {
    return (static_cast<std::size_t>(mover) * kSituations.size()) +
           static_cast<std::size_t>(situation);
  }

  void exchange(const Accumulator& removed, const Accumulator& added) {
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      lanes[i] = static_cast<std::int16_t>(lanes[i] - removed.lanes[i] + added.lanes[i]);
    }
  }
};

using Tally = Accumulator;  ///< Its former name.

/// Weights summed in advance for every combination of shapes.
class Model {
 public:
  /// What one side's combination adds to a move's priority.
  struct MovePriority {
    std::int16_t priority = 0;
    LineShape best = LineShape::Dead;
  };

  using Networks = PerSide<std::shared_ptr<const Network>>;

  /// The weights for each side to move.
  explicit Model(const PerSide<Weights>& weights);
  Model(Model lines, Networks networks);
  /// Lines alone. It is the quicker one, and serves the levels and the prover.
  static const Model& fitted(Rule rule);
  /// The same with the rule's networks, for full strength.
  static const Model& with_networks(Rule rule);

  /// Null if it knows only lines.
  const Network* network(Side mover) const { return networks_[mover].get(); }

  const SituationWeights& weights(Side mover, Situation situation) const {
    return weights_[mover][static_cast<std::size_t>(situation)];
  }
  /// By the number of the side's combination.
  const Accumulator* increments(Side side) const { return increments_[side].data(); }
  const MovePriority* move_priorities(Side mover, Situation situation, Owner owner) const {
    return move_priorities_[Accumulator::lane(mover, situation)][static_cast<std::size_t>(owner)]
        .data();
  }

  // Their former names.
  using Urge = MovePriority;
  const Accumulator* tallies(Side side) const { return increments(side); }
  const MovePriority* urges(Side mover, Situation situation, Owner owner) const {
    return move_priorities(mover, situation, owner);
  }

 private:
  void sum_up(Side mover, Situation situation, Owner owner);

  PerSide<Weights> weights_;
  PerSide<std::vector<Accumulator>> increments_;
  std::array<std::array<std::vector<MovePriority>, kOwners.size()>, Accumulator{}.lanes.size()>
      move_priorities_;
  Networks networks_;
};

/// The mover's chances, from 0 to 1, on the scale that evaluations are fitted to.
double win_rate_of(int score);

}  // namespace stonelens::engine
