#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace stonelens::explain {

/// A meaning that has one color and one shape everywhere. The last four are the players.
enum class Tone : std::uint8_t { Neutral, Attack, Defense, Foul, Chosen, Black, White, X, O };

/// Which score tints the board.
enum class Heat : std::uint8_t { None, Attack, Defense, Total };

struct LitLine {
  Segment span;
  Tone tone = Tone::Neutral;
};

struct LitPoint {
  Point point;
  Tone tone = Tone::Neutral;
};

/// A stone that is only imagined.
struct Ghost {
  Point point;
  Side side = Side::Black;
  int number = 0;  ///< 0 for none.
};

/// What to show on the board.
struct Highlight {
  std::vector<LitLine> lines;
  std::vector<LitPoint> points;
  std::vector<Ghost> ghosts;
  Heat heat = Heat::None;

  void add(const std::vector<Segment>& spans, Tone tone);
  void add(const std::vector<Point>& cells, Tone tone);
  void add(const Highlight& other);
  /// Whether it lights the point, so that hovering the board can light a panel's row.
  bool touches(Point point) const;
};

Highlight light_points(const std::vector<Point>& points, Tone tone);
/// The moves as numbered ghost stones.
Highlight light_line(std::span<const Move> line);

/// Words together with the stones that they speak of.
struct Statement {
  std::string text;
  Highlight highlight;
  Tone tone = Tone::Neutral;
};

/// A statement that rests on others.
struct Reason {
  Statement statement;
  std::vector<Reason> because;
};

}  // namespace stonelens::explain
