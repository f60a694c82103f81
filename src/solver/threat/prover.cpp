#include "solver/threat/prover.hpp"

#include <algorithm>
#include <vector>

#include "engine/fives.hpp"
#include "solver/threat/zone.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::stone_key;
using engine::TrialStone;

constexpr std::uint32_t kNever = Numbers::kNever;
constexpr std::uint64_t kDefenderToMove = 0x5851f42d4c957f2d;

/// The numbers of a thorough look, which mostly serves to show that there is no win.
constexpr Numbers kOtherThreats = {200'000, 1};
constexpr Numbers kHiddenThreat = {2'000, 1};
/// Where the likely attacks have taken so many nodes, the unlikely ones are listed too, and later
/// they all begin to look cheaper. Composed problems turn on such moves.
constexpr std::uint32_t kNodesBeforeThoroughLook = 15'000;
constexpr std::uint32_t kNodesToHalveCosts = 30'000;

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
      kind_(kind),
      guide_(kind == WinKind::Vcf ? nullptr : std::make_unique<Guide>(position)) {
  forget();
}

Prover::Tables::Tables(Prover& owner)
    : wins(owner.budget_),
      fours(owner.board_, owner.attacker_, wins, owner.budget_),
      graph(owner.budget_),
      expander(owner.board_, owner.attacker_,
               owner.kind_ == WinKind::Vcf ? WinKind::Vcf : WinKind::Vct, fours, wins, graph,
               owner.budget_, owner.guide()) {}

void Prover::forget() {
  tables_.emplace(*this);
}

void Prover::place(Spot spot, Side side) {
  board_.place(spot, side);
  if (guide_) guide_->place(spot, side);
}

void Prover::take_back() {
  board_.take_back();
  if (guide_) guide_->take_back();
}

Finding Prover::prove() {
  return prove(Extra{});
}

Finding Prover::prove_after(Spot defense) {
  const TrialStone stone(*this, defense, defender_);
  return prove(stone_key(defense, defender_));
}

Finding Prover::prove(Extra extra) {
  Node& root = tables_->graph[tables_->graph.find_or_add(board_.hash())];
  attack(root, {kNever, kNever}, extra);
  return {root.win, root.numbers.is_decided()};
}

void Prover::attack(Node& node, Numbers bounds, Extra extra) {
  while (!node.numbers.is_decided() && budget_.spend()) {
    if (node.stage == Stage::New) {
      start_attack(node, extra);
      continue;
    }
    if (node.stage == Stage::Partial && node.spent > kNodesBeforeThoroughLook) {
      tables_->expander.expand_attack(node, std::nullopt);
      continue;
    }
    const Choice choice = choose_attack(node);
    node.numbers = choice.parent;
    if (node.numbers.is_proven()) node.win = record_win(*choice.edge);
    if (!is_within(node.numbers, bounds)) return;
    if (choice.edge == nullptr) {
      tables_->expander.expand_attack(node, std::nullopt);
      continue;
    }
    const std::uint64_t before = budget_.nodes();
    const Spot move = choice.edge->move;
    const bool is_block = !board_.fives(defender_).empty();
    const TrialStone stone(*this, move, attacker_);
    defend(enter(*choice.edge, defender_),
           {bound_by_rival(bounds.proof, choice.rival),
            bound_by_sum(bounds.disproof, node.numbers.disproof, choice.child.disproof)},
           is_block ? extra ^ stone_key(move, attacker_) : extra);
    node.spent = capped(node.spent + budget_.nodes() - before);
  }
}

void Prover::defend(Node& node, Numbers bounds, Extra extra) {
  while (!node.numbers.is_decided() && budget_.spend()) {
    if (node.stage == Stage::New) {
      tables_->expander.expand_defense(node);
      continue;
    }
    const Choice choice = choose_defense(node);
    node.numbers = choice.parent;
    if (!is_within(node.numbers, bounds)) return;
    if (choice.edge == nullptr) {
      tables_->expander.expand_defense(node);
      continue;
    }
    const Spot move = choice.edge->move;
    const bool is_four = board_.fours(defender_).contains(move);
    const TrialStone stone(*this, move, defender_);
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
  for (Edge& edge : tables_->graph.edges(node)) {
    const Numbers child =
        edge.node == NodeId::None
            ? Numbers{1 + (edge.cost * kNodesToHalveCosts / (kNodesToHalveCosts + node.spent)), 1}
            : tables_->graph[edge.node].numbers;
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
  for (Edge& edge : tables_->graph.edges(node)) {
    const Numbers untried = {edge.work, edge.cost};
    const Numbers child = edge.node == NodeId::None ? untried : tables_->graph[edge.node].numbers;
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
    edge.node =
        tables_->graph.find_or_add(board_.hash() ^ (to_move == defender_ ? kDefenderToMove : 0));
  }
  return tables_->graph[edge.node];
}

/// What won without the extra stones mostly wins still, or at least starts with the same move.
void Prover::start_attack(Node& node, Extra extra) {
  const NodeId twin = extra == 0 ? NodeId::None : tables_->graph.find(board_.hash() ^ extra);
  const WinId known = twin == NodeId::None ? WinId::None : tables_->graph[twin].win;
  if (still_wins(board_, attacker_, tables_->wins, known, budget_)) {
    node.win = known;
    node.numbers = kProven;
    return;
  }
  tables_->expander.expand_attack(
      node, known == WinId::None ? std::nullopt : std::optional(tables_->wins[known].move));
}

WinId Prover::record_win(const Edge& edge) {
  const Node& after = tables_->graph[edge.node];
  std::vector<Answer> answers;
  for (const Edge& defense : tables_->graph.edges(after)) {
    answers.push_back({defense.move, tables_->graph[defense.node].win});
  }
  const bool is_quiet_block = after.win != WinId::None && winning_spot(board_, defender_);
  return tables_->wins.add(edge.move, is_quiet_block ? AttackKind::QuietBlock : AttackKind::Forcing,
                           answers, after.win);
}

}  // namespace stonelens::solver::threat
