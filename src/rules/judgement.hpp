#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/geometry.hpp"

namespace stonelens {

enum class FoulKind : std::uint8_t { DoubleThree, DoubleFour, Overline };

/// "double-three", "double-four" or "overline"
std::string_view to_string(FoulKind kind);

/// What comes of trying to turn an apparent three into a straight four.
enum class ExtensionVerdict : std::uint8_t {
  StraightFour,  ///< It works, so the three is real.
  Blocked,       ///< A white stone or the edge touches the four.
  OverlineEnd,   ///< One end of the four would give an overline.
  Five,          ///< The move makes a five in another line.
  Forbidden,     ///< The move is itself a foul.
};

struct Extension {
  Point point;
  Segment four;
  ExtensionVerdict verdict = ExtensionVerdict::StraightFour;
  /// For `Blocked` and `OverlineEnd`, the end at fault. It may be off the board.
  Point bad_end;
};

struct ApparentThree {
  Segment span;
  bool real = true;
  std::vector<Extension> extensions;  ///< The casual rule tries none.
};

struct ApparentFour {
  Segment span;
  bool real = true;  ///< False if completing it gives an overline.
  std::vector<Point> completions;
};

/// The verdict on a black move, with everything in its four lines that bears on it. The reasons
/// behind a forbidden extension are the judgement of that point with this one on the board.
struct Judgement {
  Point point;
  std::optional<FoulKind> foul;
  std::vector<Segment> fives;
  std::vector<Segment> overlines;
  std::vector<ApparentFour> fours;
  std::vector<ApparentThree> threes;

  /// Legal, although at a glance it makes two threes, two fours or an overline.
  bool is_look_alike() const {
    return !foul && (!overlines.empty() || fours.size() > 1 || threes.size() > 1);
  }
};

}  // namespace stonelens
