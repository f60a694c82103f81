#include "solver/threat/guide.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/move_picker.hpp"

namespace stonelens::solver::threat {
namespace {

// Tuned with bench/problem_bench.cpp. An untried attack looks far dearer than an untried defense,
// so that the best attacks are followed deep before the others get a turn.
constexpr double kAttackCost = 800;
constexpr double kDefenseWork = 40;
constexpr double kPerLogit = 0.6;
constexpr double kMostLead = 6;

std::uint16_t grown(double base, double logits) {
  constexpr double kMost = 60'000;
  return static_cast<std::uint16_t>(std::clamp(base * std::exp(kPerLogit * logits), 1.0, kMost));
}

}  // namespace

Guide::Guide(const Position& position)
    : board_(position, engine::Model::fitted(position.rules.rule)) {}

void Guide::compare(std::span<Edge> edges, Side mover, auto weigh) {
  const bool passes = board_.turn() != mover;
  if (passes) board_.pass();
  const engine::Priorities priority_of(board_);
  int best = std::numeric_limits<int>::min();
  for (const Edge& edge : edges) best = std::max(best, priority_of(edge.move));
  const double lead = board_.evaluate() / static_cast<double>(engine::kScorePerLogit);
  for (Edge& edge : edges)
    weigh(edge, (best - priority_of(edge.move)) / static_cast<double>(engine::kPriorityPerLogit),
          lead);
  if (passes) board_.take_back();
}

void Guide::weigh_attacks(std::span<Edge> edges, Side attacker) {
  compare(edges, attacker, [](Edge& edge, double gap, double lead) {
    edge.cost = grown(kAttackCost, gap - std::min(lead, kMostLead));
  });
}

void Guide::weigh_defenses(std::span<Edge> edges, Side defender) {
  compare(edges, defender, [](Edge& edge, double gap, double lead) {
    edge.cost = grown(1, gap);
    edge.work = grown(kDefenseWork, std::max(lead, -kMostLead) - (gap / 2));
  });
}

}  // namespace stonelens::solver::threat
