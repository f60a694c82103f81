#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/judgement.hpp"
#include "rules/position.hpp"
#include "rules/shape.hpp"

namespace stonelens {

/// Weakest first.
enum class ThreatKind : std::uint8_t {
  BrokenThree,
  OpenThree,
  Four,
  DoubleThree,
  FourThree,
  DoubleFour,
  StraightFour,
  Five,
};

/// What a stone on an empty point would make, as far as the rule lets its side use it.
struct Prospect {
  std::array<Shape, kDirections.size()> shapes;
  std::optional<FoulKind> foul;

  /// Two threats at once, unless one line alone already wins.
  std::optional<ThreatKind> fork() const;
  std::optional<ThreatKind> threat() const;
};

Prospect prospect_at(const Position& position, Point point, Side side);

/// "open-three". These are the names of five in a row, at any winning length.
std::string_view to_string(ThreatKind kind);

struct Threat {
  Side side = Side::Black;
  ThreatKind kind = ThreatKind::BrokenThree;
  std::optional<Point> move;  ///< The move that would make it; empty if it stands on the board.
  std::vector<Segment> lines;
};

/// What the side has on the board, then what one legal move would give it, each strongest first.
std::vector<Threat> find_threats(const Position& position, Side side);

}  // namespace stonelens
