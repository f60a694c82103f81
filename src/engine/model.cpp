#include "engine/model.hpp"

#include <cmath>
#include <utility>

#include "engine/per_rule.hpp"

namespace stonelens::engine {
namespace {

Model::Networks networks_for(Rule rule) {
  const NetworkKind black = network_kind(rule, Side::Black);
  const NetworkKind white = network_kind(rule, Side::White);
  const auto first = std::make_shared<Network>(fitted_network(black));
  return {first, white == black ? first : std::make_shared<Network>(fitted_network(white))};
}

}  // namespace

Model::Model(const PerSide<Weights>& weights) : weights_(weights) {
  for (const Side side : kSides) increments_[side].resize(Combination::kCount);
  for (const Side mover : kSides) {
    for (const Situation situation : kSituations) {
      for (const Owner owner : kOwners) sum_up(mover, situation, owner);
    }
  }
}

Model::Model(Model lines, Networks networks) : Model(std::move(lines)) {
  networks_ = std::move(networks);
}

void Model::sum_up(Side mover, Situation situation, Owner owner) {
  const std::size_t lane = Accumulator::lane(mover, situation);
  const std::int16_t* values = &weights(mover, situation)[layout::value(owner)];
  const std::int16_t* orders = &weights(mover, situation)[layout::order(owner)];
  const bool is_mover = owner == Owner::Mover;
  Accumulator* accumulator = increments_[is_mover ? mover : opponent(mover)].data();
  std::vector<MovePriority>& move_priorities =
      move_priorities_[lane][static_cast<std::size_t>(owner)];
  move_priorities.reserve(Combination::kCount);
  for (const ShapeSet& shapes : all_shape_sets()) {
    int value = 0;
    int priority = 0;
    layout::for_each_term(shapes, [&](int term) {
      value += values[term];
      priority += orders[term];
    });
    (accumulator++)->lanes[lane] = static_cast<std::int16_t>(is_mover ? value : -value);
    move_priorities.push_back({static_cast<std::int16_t>(priority), shapes.front()});
  }
}

const Model& Model::fitted(Rule rule) {
  if (traits(rule).fouls != FoulRule::None) {
    static const Model kRenju({kRenjuBlackWeights, kRenjuWhiteWeights});
    return kRenju;
  }
  static const Model kFreestyle({kFreestyleWeights, kFreestyleWeights});
  return kFreestyle;
}

const Model& Model::with_networks(Rule rule) {
  static PerRule<Model> models;
  return models.get(rule, [&] { return Model(fitted(rule), networks_for(rule)); });
}

double win_rate_of(int score) {
  return 1 / (1 + std::exp(-static_cast<double>(score) / kScorePerLogit));
}

}  // namespace stonelens::engine
