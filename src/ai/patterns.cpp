#include "ai/patterns.hpp"

#include "ai/highest_total.hpp"
#include "rules/fouls.hpp"
#include "rules/threats.hpp"

namespace stonelens::ai {
namespace {

struct Weight {
  int attack = 0;
  int defense = 0;

  constexpr int operator[](Role role) const { return role == Role::Attack ? attack : defense; }
};

// The large weights form tiers, each above any sum of those below: win now, block a five, win in
// two moves, block that, and so on. The small ones only choose among quiet moves.
constexpr Weight kFiveInRow = {10'000'000, 2'000'000};
constexpr Weight kUnstoppable = {300'000, 20'000};
constexpr Weight kFourThree = {100'000, 8'000};
constexpr Weight kDoubleThree = {12'000, 3'000};
constexpr Weight kFour = {220, 150};
constexpr Weight kOpenThree = {400, 300};
constexpr Weight kBrokenThree = {300, 220};
constexpr Weight kBlockedThree = {120, 80};
constexpr Weight kOpenTwo = {130, 80};
constexpr Weight kBlockedTwo = {30, 20};

Weight weight_of(ShapeKind kind) {
  switch (kind) {
    case ShapeKind::Five: return kFiveInRow;
    case ShapeKind::StraightFour:
    case ShapeKind::DoubleFour: return kUnstoppable;
    case ShapeKind::Four: return kFour;
    case ShapeKind::OpenThree: return kOpenThree;
    case ShapeKind::BrokenThree: return kBrokenThree;
    case ShapeKind::BlockedThree: return kBlockedThree;
    case ShapeKind::OpenTwo: return kOpenTwo;
    case ShapeKind::BlockedTwo: return kBlockedTwo;
    default: return {};
  }
}

Weight weight_of(ThreatKind fork) {
  if (fork == ThreatKind::DoubleFour) return kUnstoppable;
  return fork == ThreatKind::FourThree ? kFourThree : kDoubleThree;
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

void add_terms(CellScore& cell, const Position& position, Role role) {
  const Side side = side_in(role, position.turn);
  const Prospect prospect = prospect_at(position, cell.point(), side);
  if (role == Role::Defense && prospect.foul) {
    cell.add({role, 0, {}, cause::Barred{*prospect.foul}});
    return;
  }
  for (const Shape& shape : prospect.shapes) {
    cell.add({role, weight_of(shape.kind)[role], shape.span, cause::Shape{shape.kind}});
  }
  if (side == Side::White) {
    if (const auto trap = find_trap(position, cell.point(), prospect)) {
      cell.add({role, kUnstoppable[role], {}, *trap});
      return;
    }
  }
  if (const auto fork = prospect.fork())
    cell.add({role, weight_of(*fork)[role], {}, cause::Fork{*fork}});
}

Decision decide(const Position& position, const Limits& /*limits*/,
                const std::stop_token& /*stop*/) {
  std::vector<CellScore> cells;
  for (const Point point : position.board.find(Cell::Empty)) {
    CellScore& cell = cells.emplace_back(point, foul_at(position, point, position.turn));
    add_terms(cell, position, Role::Attack);
    add_terms(cell, position, Role::Defense);
    if (point == position.rules.size.center()) cell.add({Role::Bonus, 1, {}, cause::Center{}});
  }
  return play_highest_total(position, std::move(cells),
                            {kBrokenThree.attack, kOpenThree.defense, TieBreak::NearestCenter});
}

}  // namespace

constinit const Player kPatterns = {
    .name = "patterns",
    .summary = "Like the scorer, but it sees broken shapes, open ends, forks and Black's fouls.",
    .plays = "every game",
    .branches = kScoringBranches,
    .supports = [](const RuleSet& /*rules*/) { return true; },
    .decide = decide,
};

}  // namespace stonelens::ai
