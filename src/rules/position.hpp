#pragma once

#include <optional>

#include "rules/board.hpp"
#include "rules/rule_set.hpp"

namespace stonelens {

struct Move {
  Side side = Side::Black;
  std::optional<Point> point;  ///< Empty for a pass.

  friend bool operator==(const Move&, const Move&) = default;
};

struct Position {
  RuleSet rules;
  Board board;
  Side turn = Side::Black;

  explicit Position(const RuleSet& rule_set = {}) : rules(rule_set), board(rule_set.size) {}

  Position with(Point point, Side side) const {
    Position result = *this;
    result.board.set(point, stone_of(side));
    return result;
  }

  /// When the side to move has played there, or has passed.
  Position after(std::optional<Point> point) const {
    Position result = point ? with(*point, turn) : *this;
    result.turn = opponent(turn);
    return result;
  }

  friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace stonelens
