#include "ai/built_in.hpp"
#include "ai/highest_total.hpp"
#include "ai/recipe.hpp"
#include "base/translation.hpp"
#include "rules/fouls.hpp"
#include "rules/threats.hpp"

namespace stonelens::ai {
namespace {

using Weights = std::vector<Weight>;

/// The places in `pattern_weights`.
enum Slot : std::uint8_t {
  Five,
  Unstoppable,
  FourThree,
  DoubleThree,
  OpenThree,
  BrokenThree,
  Four,
  OpenTwo,
  BlockedThree,
  BlockedTwo,
  Center
};

// The large weights form tiers, each above any sum of those below: win now, block a five, win in
// two moves, block that, and so on. The small ones only choose among quiet moves.
const Weights& pattern_weights() {
  static const Weights kWeights = {
      make_weight("five", msg("Five"), 10'000'000, 2'000'000),
      make_weight("unstoppable", msg("Unstoppable four"), 300'000, 20'000),
      make_weight("four-three", msg("Four-three"), 100'000, 8'000),
      make_weight("double-three", msg("Double three"), 12'000, 3'000),
      make_weight("open-three", msg("Open three"), 400, 300),
      make_weight("broken-three", msg("Broken three"), 300, 220),
      make_weight("four", msg("Four"), 220, 150),
      make_weight("open-two", msg("Open two"), 130, 80),
      make_weight("blocked-three", msg("Blocked three"), 120, 80),
      make_weight("blocked-two", msg("Blocked two"), 30, 20),
      make_weight("center", msg("Center bonus"), 1),
  };
  return kWeights;
}

std::optional<Slot> slot_of(ShapeKind kind) {
  switch (kind) {
    case ShapeKind::Five: return Five;
    case ShapeKind::StraightFour:
    case ShapeKind::DoubleFour: return Unstoppable;
    case ShapeKind::Four: return Four;
    case ShapeKind::OpenThree: return OpenThree;
    case ShapeKind::BrokenThree: return BrokenThree;
    case ShapeKind::BlockedThree: return BlockedThree;
    case ShapeKind::OpenTwo: return OpenTwo;
    case ShapeKind::BlockedTwo: return BlockedTwo;
    default: return std::nullopt;
  }
}

Slot slot_of(ThreatKind fork) {
  if (fork == ThreatKind::DoubleFour) return Unstoppable;
  return fork == ThreatKind::FourThree ? FourThree : DoubleThree;
}

/// A white four whose only block is forbidden wins as surely as a straight four.
std::optional<cause::Trap> find_trap(const Position& position, Point point, const Prospect& white) {
  if (!position.rules.has_fouls() || white.threat() > ThreatKind::FourThree) return std::nullopt;
  for (const Shape& shape : white.shapes) {
    if (shape.kind != ShapeKind::Four) continue;
    const Point block = shape.gains.front();
    if (const auto foul = foul_at(position.with(point, Side::White), block))
      return cause::Trap{block, *foul};
  }
  return std::nullopt;
}

void add_terms(CellScore& cell, const Position& position, Role role, const Weights& weights) {
  const Side side = side_in(role, position.turn);
  const Prospect prospect = prospect_at(position, cell.point(), side);
  if (role == Role::Defense && prospect.foul) {
    cell.add({role, 0, {}, cause::Barred{*prospect.foul}});
    return;
  }
  for (const Shape& shape : prospect.shapes) {
    const auto slot = slot_of(shape.kind);
    cell.add({role, slot ? weights[*slot].of(role) : 0, shape.span, cause::Shape{shape.kind}});
  }
  if (side == Side::White) {
    if (const auto trap = find_trap(position, cell.point(), prospect)) {
      cell.add({role, weights[Unstoppable].of(role), {}, *trap});
      return;
    }
  }
  if (const auto fork = prospect.fork())
    cell.add({role, weights[slot_of(*fork)].of(role), {}, cause::Fork{*fork}});
}

Decision decide(const Position& position, const Weights& weights) {
  const auto threat = [&](Role role, Slot weakest) {
    return least_of({weights[weakest].of(role), weights[OpenThree].of(role),
                     weights[DoubleThree].of(role), weights[FourThree].of(role),
                     weights[Unstoppable].of(role), weights[Five].of(role)});
  };
  return play_highest_total(
      position,
      {.add_terms = [&](CellScore& cell, Role role) { add_terms(cell, position, role, weights); },
       .center_bonus = weights[Center].value,
       .attack_from = threat(Role::Attack, BrokenThree),
       .defend_from = threat(Role::Defense, OpenThree),
       .tie_break = TieBreak::NearestCenter});
}

constexpr RecipeBase kBase = {
    .decide = [](const Recipe& recipe, const Position& position,
                 const Limits& /*limits*/) { return decide(position, recipe.weights); },
    .weights = pattern_weights,
    .summary = msg("A custom AI: patterns with its own weights.")};

}  // namespace

constinit const Player kPatterns = {
    .name = "patterns",
    .summary =
        msg("Scores each point by its shapes, with gaps, open ends, forks and fouls.").english,
    .plays = msg("every game").english,
    .branches = kScoringBranches,
    .supports = every_game,
    .decide = [](const Position& position, const Limits& /*limits*/,
                 const std::stop_token& /*stop*/) { return decide(position, pattern_weights()); },
    .recipe_base = &kBase,
};

}  // namespace stonelens::ai
