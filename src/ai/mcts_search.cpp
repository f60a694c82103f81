#include "ai/mcts_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "ai/deciding.hpp"

namespace stonelens::ai {
namespace {

/// By squaring whole numbers, since the last bit of `std::log` differs between libraries.
double natural_log(int number) {
  constexpr unsigned kFractionBits = 24;
  const auto whole = static_cast<std::uint32_t>(std::max(number, 1));
  const auto power = static_cast<unsigned>(std::bit_width(whole)) - 1;
  std::uint64_t mantissa = std::uint64_t{whole} << (31 - power);
  std::uint64_t bits = power;
  for (unsigned bit = 0; bit < kFractionBits; ++bit) {
    mantissa = (mantissa * mantissa) >> 31U;
    const std::uint64_t carry = mantissa >> 32U;
    mantissa >>= carry;
    bits = (bits << 1U) | carry;
  }
  return static_cast<double>(bits) * (std::numbers::ln2 / (1U << kFractionBits));
}

std::pair<int, double> merit_of(const Tally& tally) {
  return {tally.visits, tally.wins()};
}

}  // namespace

// With c under the root there is no product to add, which some processors would round only once.
Uct::Uct(double exploration, int parent_visits)
    : spread_(exploration * exploration * natural_log(parent_visits)) {}

double Uct::bonus(const Tally& child) const {
  return std::sqrt(spread_ / child.visits);
}

MctsResult result_of(std::span<const MctsNode> nodes, Side mover, const MctsSettings& settings) {
  MctsResult result{.settings = settings, .rounds = nodes[kRootNode].tally.visits};
  for (const NodeIndex child : nodes[kRootNode].children())
    result.moves.push_back({*nodes[child].move, nodes[child].tally});
  std::ranges::stable_sort(result.moves, std::greater{},
                           [](const SampledMove& move) { return merit_of(move.tally); });
  for (const MctsNode* node = &nodes[kRootNode]; node->child_count > 0; mover = opponent(mover)) {
    node = &*std::ranges::max_element(nodes.subspan(node->first_child, node->child_count), {},
                                      [](const MctsNode& child) { return merit_of(child.tally); });
    // One visit is no choice.
    if (node->tally.visits < 2) break;
    result.line.push_back({mover, node->move});
  }
  return result;
}

MctsSearch::MctsSearch(const Position& position, const MctsSettings& settings,
                       std::uint32_t most_nodes)
    : mover_(position.turn),
      settings_(settings),
      most_nodes_(most_nodes),
      game_(position, settings.rollout, seed_for(position.board, settings.seed)),
      nodes_(1) {
  settings_.rollout = game_.rollout();
  if (!game_.candidates(true).empty()) list_children(kRootNode);
}

void MctsSearch::list_children(NodeIndex parent) {
  const std::vector<Point> points = game_.candidates(parent == kRootNode);
  const std::size_t count = std::max<std::size_t>(points.size(), 1);
  is_full_ = parent != kRootNode && nodes_.size() + count > most_nodes_;
  if (is_full_) return;
  nodes_[parent].first_child = static_cast<NodeIndex>(nodes_.size());
  nodes_[parent].child_count = static_cast<std::uint16_t>(count);
  const auto ply = static_cast<std::uint16_t>(nodes_[parent].ply + 1);
  for (const Point point : points) nodes_.push_back({.parent = parent, .ply = ply, .move = point});
  if (points.empty()) nodes_.push_back({.parent = parent, .ply = ply});
}

/// The first that is untried, or else the first with the highest UCT.
NodeIndex MctsSearch::next_child(const MctsNode& parent) const {
  const Uct uct(settings_.exploration, parent.tally.visits);
  NodeIndex best = parent.first_child;
  double highest = -1;
  for (NodeIndex child = best; child < parent.first_child + parent.child_count; ++child) {
    const Tally& tally = nodes_[child].tally;
    if (tally.visits == 0) return child;
    if (const double value = uct(tally); value > highest) {
      highest = value;
      best = child;
    }
  }
  return best;
}

/// Selects and expands.
MctsSearch::Round MctsSearch::descend() {
  Round round;
  while (!round.expands && !game_.is_over()) {
    if (nodes_[round.leaf].child_count == 0 && !is_full_) list_children(round.leaf);
    if (nodes_[round.leaf].child_count == 0) break;
    round.leaf = next_child(nodes_[round.leaf]);
    round.expands = nodes_[round.leaf].tally.visits == 0;
    game_.play(nodes_[round.leaf].move);
  }
  return round;
}

MctsSearch::Round MctsSearch::play_round(std::vector<std::optional<Point>>* simulated) {
  Round round = descend();
  Side mover = opponent(game_.turn());
  while (!game_.is_over()) {
    const std::optional<Point> move = game_.pick();
    if (simulated != nullptr) simulated->push_back(move);
    game_.play(move);
  }
  round.winner = game_.winner();
  for (NodeIndex node = round.leaf; node != kNoNode; node = nodes_[node].parent)
    nodes_[node].tally.add(std::exchange(mover, opponent(mover)), round.winner);
  game_.restart();
  return round;
}

MctsResult MctsSearch::result() const {
  MctsResult result = result_of(nodes_, mover_, settings_);
  result.is_tree_full = is_full_;
  return result;
}

}  // namespace stonelens::ai
