#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/board.hpp"

namespace stonelens {

enum class MarkKind : std::uint8_t {
  Triangle,
  Square,
  Circle,
  Cross,
  Selected,
  Label,
  Arrow,
  Line
};

/// Something drawn on the board while one node is shown.
struct Mark {
  MarkKind kind = MarkKind::Triangle;
  Point at;
  Point to;          ///< The far end of an arrow or a line.
  std::string text;  ///< A label's text.

  bool has_two_ends() const { return kind == MarkKind::Arrow || kind == MarkKind::Line; }

  friend auto operator<=>(const Mark&, const Mark&) = default;
};

/// What a person wrote on a node. All text in a study is UTF-8 with "\n" line breaks.
struct Notes {
  std::string comment;
  std::vector<Mark> marks;  ///< In no particular order.

  bool empty() const { return comment.empty() && marks.empty(); }
};

struct Placement {
  Point point;
  Cell cell = Cell::Empty;

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

/// What turns one board into another of its size.
inline std::vector<Placement> placements_between(const Board& before, const Board& after) {
  std::vector<Placement> placements;
  for (const Point point : after.size().points()) {
    if (after[point] != before[point]) placements.push_back({point, after[point]});
  }
  return placements;
}

/// Stones put down or taken away by hand. A node has a move or a set-up, never both.
struct Setup {
  std::vector<Placement> placements;  ///< At most one for a point, in no particular order.
  std::optional<Side> turn;

  bool empty() const { return placements.empty() && !turn; }
};

/// An SGF property that we keep for other programs without using it. The values are as they stand
/// between the brackets, escapes included, since only their owner knows their syntax.
struct ForeignProperty {
  std::string name;
  std::vector<std::string> values;

  friend bool operator==(const ForeignProperty&, const ForeignProperty&) = default;
};

}  // namespace stonelens
