#include "rules/threats.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "rules/fouls.hpp"

namespace stonelens {
namespace {

std::optional<ThreatKind> threat_of(ShapeKind kind) {
  switch (kind) {
    case ShapeKind::Five: return ThreatKind::Five;
    case ShapeKind::StraightFour: return ThreatKind::StraightFour;
    case ShapeKind::DoubleFour: return ThreatKind::DoubleFour;
    case ShapeKind::Four: return ThreatKind::Four;
    case ShapeKind::OpenThree: return ThreatKind::OpenThree;
    case ShapeKind::BrokenThree: return ThreatKind::BrokenThree;
    default: return std::nullopt;
  }
}

std::optional<ThreatKind> fork_of(std::span<const Shape> shapes) {
  int fours = 0;
  int threes = 0;
  for (const Shape& shape : shapes) {
    if (shape.kind >= ShapeKind::DoubleFour) return std::nullopt;
    fours += count_fours(shape.kind);
    threes += is_three(shape.kind) ? 1 : 0;
  }
  if (fours + threes < 2) return std::nullopt;
  if (fours > 1) return ThreatKind::DoubleFour;
  return fours == 1 ? ThreatKind::FourThree : ThreatKind::DoubleThree;
}

/// Keeps only the follow-ups that the side may play once it has a stone on the point.
Shape usable_shape(const Position& position, Point point, Side side, Direction direction) {
  Shape shape = shape_at(position.board, position.rules, point, side, direction);
  if (shape.gains.empty() || side == Side::White || !position.rules.has_fouls()) return shape;
  const Position after = position.with(point, side);
  std::erase_if(shape.gains, [&](Point gain) { return foul_at(after, gain).has_value(); });
  if (shape.gains.empty()) {
    shape.kind = ShapeKind::Unusable;
  } else if (shape.gains.size() == 1 && shape.kind > ShapeKind::Four) {
    shape.kind = ShapeKind::Four;
  }
  return shape;
}

std::vector<Segment> threat_lines(std::span<const Shape> shapes) {
  std::vector<Segment> lines;
  for (const Shape& shape : shapes) {
    if (threat_of(shape.kind)) lines.push_back(shape.span);
  }
  return lines;
}

/// Every stone of a shape reports it, and some report a lesser part; this keeps each once.
std::vector<Shape> standing_shapes(const Position& position, Side side) {
  struct Sighting {
    Point stone;
    Shape shape;
  };
  std::vector<Sighting> sightings;
  for (const Point stone : position.board.find(stone_of(side))) {
    for (const Direction direction : kDirections) {
      Shape shape = usable_shape(position, stone, side, direction);
      if (threat_of(shape.kind)) sightings.push_back({stone, std::move(shape)});
    }
  }
  std::ranges::stable_sort(sightings, std::greater{},
                           [](const Sighting& seen) { return seen.shape.kind; });
  std::vector<Shape> shapes;
  for (const Sighting& seen : sightings) {
    const auto covers = [&](const Shape& kept) {
      return kept.span.direction == seen.shape.span.direction && kept.span.contains(seen.stone);
    };
    if (std::ranges::none_of(shapes, covers)) shapes.push_back(seen.shape);
  }
  return shapes;
}

}  // namespace

std::optional<ThreatKind> Prospect::fork() const {
  return fork_of(shapes);
}

std::optional<ThreatKind> Prospect::threat() const {
  if (const auto both = fork()) return both;
  return threat_of(std::ranges::max_element(shapes, {}, &Shape::kind)->kind);
}

Prospect prospect_at(const Position& position, Point point, Side side) {
  Prospect prospect{.foul = foul_at(position, point, side)};
  std::ranges::transform(kDirections, prospect.shapes.begin(), [&](Direction direction) {
    return usable_shape(position, point, side, direction);
  });
  return prospect;
}

std::string_view to_string(ThreatKind kind) {
  constexpr std::array kNames = {"broken-three", "open-three",  "four",          "double-three",
                                 "four-three",   "double-four", "straight-four", "five"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::vector<Threat> find_threats(const Position& position, Side side) {
  std::vector<Threat> threats;
  const std::vector<Shape> shapes = standing_shapes(position, side);
  if (const auto fork = fork_of(shapes)) threats.push_back({side, *fork, {}, threat_lines(shapes)});
  for (const Shape& shape : shapes) {
    if (const auto kind = threat_of(shape.kind)) threats.push_back({side, *kind, {}, {shape.span}});
  }
  const auto standing = std::ssize(threats);
  for (const Point point : position.board.find(Cell::Empty)) {
    const Prospect prospect = prospect_at(position, point, side);
    if (const auto kind = prospect.threat(); kind && !prospect.foul) {
      threats.push_back({side, *kind, point, threat_lines(prospect.shapes)});
    }
  }
  std::stable_sort(threats.begin() + standing, threats.end(),
                   [](const Threat& a, const Threat& b) { return a.kind > b.kind; });
  return threats;
}

}  // namespace stonelens
