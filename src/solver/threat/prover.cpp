#include "solver/threat/prover.hpp"

#include <algorithm>
#include <vector>

#include "engine/fives.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::stone_key;
using engine::TrialStone;

constexpr std::uint32_t kNever = Numbers::kNever;
constexpr std::uint64_t kDefenderToMove = 0x5851f42d4c957f2d;

/// The numbers of a thorough look, which mostly serves to show that there is no win.
constexpr Numbers kOtherThreats = {2000, 1};
constexpr Numbers kHiddenThreat = {300, 1};

/// Only a decided node may reach `kNever`.
std::uint32_t capped(std::uint64_t sum) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, kNever - 1));
}

/// A child keeps the turn until it is clearly worse than its rival, which saves much switching.
std::uint32_t bound_by_rival(std::uint32_t bound, std::uint32_t rival) {
  return std::min(bound, rival + (rival / 2) + 1);
}

/// What a child may reach before its parent's sum reaches the bound.
std::uint32_t bound_by_sum(std::uint32_t bound, std::uint32_t sum, std::uint32_t child) {
  return bound == kNever ? kNever : bound - sum + child;
}

bool is_within(Numbers numbers, Numbers bounds) {
  return numbers.proof < bounds.proof && numbers.disproof < bounds.disproof;
}

}  // namespace

Prover::Prover(const Position& position, WinKind kind, SharedBudget& budget)
    : attacker_(position.turn),
      defender_(opponent(position.turn)),
      budget_(budget),
      board_(position),
      wins_(budget),
      fours_(board_, attacker_, wins_, budget),
      graph_(budget),
      expander_(board_, attacker_, kind, fours_, wins_, graph_, budget) {}

Finding Prover::prove() {
  return prove(Extra{});
}

Finding Prover::prove_after(Spot defense) {
  const TrialStone stone(board_, defense, defender_);
  return prove(stone_key(defense, defender_));
}

Finding Prover::prove(Extra extra) {
  Node& root = graph_[graph_.find_or_add(board_.hash())];
  attack(root, {kNever, kNever}, extra);
  return {root.win, root.numbers.is_decided()};
}

void Prover::attack(Node& node, Numbers bounds, Extra extra) {
  while (!node.numbers.is_decided() && budget_.spend()) {
    if (node.stage == Stage::New) {
      expander_.expand_attack(node, hint(extra));
      continue;
    }
    const Choice choice = choose_attack(node);
    node.numbers = choice.parent;
    if (node.numbers.is_proven()) node.win = record_win(*choice.edge);
    if (!is_within(node.numbers, bounds)) return;
    if (choice.edge == nullptr) {
      expander_.expand_attack(node, std::nullopt);
      continue;
    }
    const Spot move = choice.edge->move;
    const bool is_block = !board_.fives(defender_).empty();
    const TrialStone stone(board_, move, attacker_);
    defend(enter(*choice.edge, defender_),
           {bound_by_rival(bounds.proof, choice.rival),
            bound_by_sum(bounds.disproof, node.numbers.disproof, choice.child.disproof)},
           is_block ? extra ^ stone_key(move, attacker_) : extra);
  }
}

void Prover::defend(Node& node, Numbers bounds, Extra extra) {
  while (!node.numbers.is_decided() && budget_.spend()) {
    if (node.stage == Stage::New) {
      expander_.expand_defense(node);
      continue;
    }
    const Choice choice = choose_defense(node);
    node.numbers = choice.parent;
    if (!is_within(node.numbers, bounds)) return;
    if (choice.edge == nullptr) {
      expander_.expand_defense(node);
      continue;
    }
    const Spot move = choice.edge->move;
    const bool is_four = board_.fours(defender_).contains(move);
    const TrialStone stone(board_, move, defender_);
    attack(enter(*choice.edge, attacker_),
           {bound_by_sum(bounds.proof, node.numbers.proof, choice.child.proof),
            bound_by_rival(bounds.disproof, choice.rival)},
           is_four ? stone_key(move, defender_) : extra);
  }
}

/// Attacks mostly transpose into each other, so a sum of their disproof numbers would count the
/// same work many times. The hardest counts in full, and the others 1 each.
Prover::Choice Prover::choose_attack(const Node& node) {
  Choice best = {.child = node.stage == Stage::Partial ? kOtherThreats : kDisproven};
  std::uint64_t hardest = best.child.disproof;
  std::uint64_t open = best.child.disproof;
  for (Edge& edge : graph_.edges(node)) {
    const Numbers child =
        edge.node == NodeId::None ? Numbers{edge.cost, 1} : graph_[edge.node].numbers;
    hardest = std::max<std::uint64_t>(hardest, child.disproof);
    open += child.is_disproven() ? 0 : 1;
    best.rival = std::min(best.rival, std::max(child.proof, best.child.proof));
    if (child.proof < best.child.proof) {
      best.edge = &edge;
      best.child = child;
    }
  }
  best.parent =
      best.child.is_decided() ? best.child : Numbers{best.child.proof, capped(hardest + open - 1)};
  return best;
}

Prover::Choice Prover::choose_defense(const Node& node) {
  if (node.stage == Stage::Partial) return {.parent = kHiddenThreat};
  Choice best = {.child = kProven};
  std::uint64_t sum = 0;
  for (Edge& edge : graph_.edges(node)) {
    const Numbers untried = {board_.fours(defender_).contains(edge.move) ? 1U : 2U, edge.cost};
    const Numbers child = edge.node == NodeId::None ? untried : graph_[edge.node].numbers;
    sum += child.proof;
    best.rival = std::min(best.rival, std::max(child.disproof, best.child.disproof));
    if (child.disproof < best.child.disproof) {
      best.edge = &edge;
      best.child = child;
    }
  }
  best.parent = best.child.is_decided() ? best.child : Numbers{capped(sum), best.child.disproof};
  return best;
}

/// The board has the edge's move.
Node& Prover::enter(Edge& edge, Side to_move) {
  if (edge.node == NodeId::None) {
    edge.node = graph_.find_or_add(board_.hash() ^ (to_move == defender_ ? kDefenderToMove : 0));
  }
  return graph_[edge.node];
}

std::optional<Spot> Prover::hint(Extra extra) {
  const NodeId twin = extra == 0 ? NodeId::None : graph_.find(board_.hash() ^ extra);
  if (twin == NodeId::None || !graph_[twin].numbers.is_proven()) return std::nullopt;
  return wins_[graph_[twin].win].move;
}

WinId Prover::record_win(const Edge& edge) {
  const Node& after = graph_[edge.node];
  std::vector<Answer> answers;
  for (const Edge& defense : graph_.edges(after)) {
    answers.push_back({defense.move, graph_[defense.node].win});
  }
  const bool is_quiet_block = after.win != WinId::None && winning_spot(board_, defender_);
  return wins_.add(edge.move, is_quiet_block ? AttackKind::QuietBlock : AttackKind::Forcing,
                   answers, after.win);
}

}  // namespace stonelens::solver::threat
