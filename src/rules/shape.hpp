#pragma once

#include <cstdint>
#include <vector>

#include "rules/board.hpp"
#include "rules/rule_set.hpp"

namespace stonelens {

/// What a stone is part of in one direction, weakest first. The names are those of five in a row;
/// at any winning length a "four" is one stone short of a win and a "three" two.
enum class ShapeKind : std::uint8_t {
  None,      ///< No win can pass through the stone.
  Overline,  ///< Too long to win under this rule.
  Unusable,  ///< Black's three or four that no legal move follows up. Only `prospect_at` sees it.
  Room,      ///< A win fits, but is far away.
  BlockedTwo,
  OpenTwo,
  BlockedThree,
  BrokenThree,
  OpenThree,
  Four,
  DoubleFour,  ///< Two fours in one line, as in X.XXX.X
  StraightFour,
  Five,
};

constexpr bool is_three(ShapeKind kind) {
  return kind == ShapeKind::BrokenThree || kind == ShapeKind::OpenThree;
}

constexpr int count_fours(ShapeKind kind) {
  if (kind == ShapeKind::DoubleFour) return 2;
  return kind == ShapeKind::Four || kind == ShapeKind::StraightFour ? 1 : 0;
}

struct Shape {
  ShapeKind kind = ShapeKind::None;
  /// Covers the shape's stones.
  Segment span;
  /// The points that turn a four into a five, or a three into a straight four.
  std::vector<Point> gains;
};

/// The shape that the side has, or would have, with a stone on the point. It looks along one line
/// only, so it knows what wins but not what is forbidden.
Shape shape_at(const Board& board, const RuleSet& rules, Point point, Side side,
               Direction direction);

}  // namespace stonelens
