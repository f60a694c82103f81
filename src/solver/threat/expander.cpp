#include "solver/threat/expander.hpp"

#include <algorithm>

#include "engine/fives.hpp"
#include "solver/threat/zone.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::Pattern;

// Costs steer the search and never change its verdict.
constexpr std::uint16_t kHintCost = 1;
constexpr std::uint16_t kOtherThreatCost = 200;
/// The defender's fours come last, so that the other defenses have left hints by then.
constexpr std::uint16_t kCounterFourCost = 20;

bool is_likely_attack(engine::Patterns made) {
  return made.count_from(Pattern::OpenTwo) > 0;
}

}  // namespace

Expander::Expander(engine::PatternBoard& board, Side attacker, WinKind kind, FourSearch& fours,
                   WinStore& wins, Graph& graph, SharedBudget& budget, Guide* guide)
    : board_(board),
      attacker_(attacker),
      defender_(opponent(attacker)),
      kind_(kind),
      fours_(fours),
      wins_(wins),
      graph_(graph),
      budget_(budget),
      guide_(guide) {}

void Expander::expand_attack(Node& node, std::optional<Spot> hint) {
  edges_.clear();
  const bool is_thorough = node.stage == Stage::Partial || kind_ == WinKind::Vcf;
  Finding found = fours_.quick();
  if (is_thorough && !found.is_win()) found = fours_.any();
  if (found.is_win()) {
    node.win = found.win;
    node.numbers = kProven;
  } else if (const auto five = winning_spot(board_, defender_)) {
    add_blocks(*five, attacker_);
    finish(node, Stage::Complete);
  } else if (is_thorough) {
    if (kind_ == WinKind::Vct) add_other_threats(node);
    finish(node, Stage::Complete);
  } else {
    add_likely_attacks(hint);
    finish(node, Stage::Partial);
  }
}

void Expander::expand_defense(Node& node) {
  edges_.clear();
  if (winning_spot(board_, defender_)) {
    node.numbers = kDisproven;
    return;
  }
  if (const auto five = winning_spot(board_, attacker_)) {
    add_blocks(*five, defender_);
    finish(node, Stage::Complete);
    return;
  }
  const Finding threat = node.stage == Stage::New ? fours_.quick() : fours_.any();
  if (threat.is_win()) {
    node.win = threat.win;
    add_defenses(threat.win);
    finish(node, Stage::Complete);
  } else if (threat.is_final) {
    node.numbers = kDisproven;
  } else {
    finish(node, Stage::Partial);
  }
}

void Expander::add_likely_attacks(std::optional<Spot> hint) {
  for (const Spot spot : board_.empty_spots()) {
    const engine::Patterns made = board_.patterns(spot, attacker_);
    if ((spot != hint && !is_likely_attack(made)) || !is_legal(board_, spot, attacker_)) continue;
    edges_.push_back({spot});
  }
  if (guide_ != nullptr) guide_->weigh_attacks(edges_, attacker_);
  for (Edge& edge : edges_) {
    if (edge.move == hint) edge.cost = kHintCost;
  }
}

/// Any move at all can be a threat, by lifting a foul or by spoiling a counter-four.
void Expander::add_other_threats(const Node& node) {
  engine::SpotSet rest = board_.empty_spots();
  for (const Edge& edge : graph_.edges(node)) {
    edges_.push_back(edge);
    rest.set(edge.move, false);
  }
  for (const Spot spot : rest) {
    if (budget_.is_halted()) return;
    if (!is_legal(board_, spot, attacker_)) continue;
    const engine::TrialStone stone(board_, spot, attacker_);
    if (fours_.any().is_win()) edges_.push_back({spot, kOtherThreatCost});
  }
}

void Expander::add_defenses(WinId threat) {
  for (const Spot spot : zone_of(board_, attacker_, wins_, threat, budget_)) {
    if (!board_.is_empty(spot) || !is_legal(board_, spot, defender_)) continue;
    edges_.push_back({spot});
  }
  if (guide_ != nullptr) guide_->weigh_defenses(edges_, defender_);
  for (Edge& edge : edges_) {
    if (board_.fours(defender_).contains(edge.move))
      edge.cost = std::max(edge.cost, kCounterFourCost);
  }
}

void Expander::add_blocks(Spot five, Side side) {
  for (const Spot block : blocks_of(board_, five, side)) edges_.push_back({block});
}

void Expander::finish(Node& node, Stage stage) {
  if (budget_.is_halted()) return;
  graph_.set_edges(node, edges_);
  node.stage = stage;
}

}  // namespace stonelens::solver::threat
