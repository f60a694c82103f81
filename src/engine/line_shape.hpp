#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/pattern_table.hpp"

namespace stonelens::engine {

/// What a stone would be part of in one direction, weakest first. It divides `Pattern` further, by
/// the number of ways in which one more stone makes the next open shape.
enum class LineShape : std::uint8_t {  // NOLINT(readability-enum-initial-value)
  Dead,
  Foul,  ///< An overline or two fours in one line, for Black in renju.
  BlockedOne,
  NarrowOne,
  OpenOne,
  BlockedTwo,
  NarrowTwo,
  OpenTwo,
  WideTwo,
  SplitThree,    ///< Blocked, with a gap.
  BlockedThree,  ///< Blocked, with no gap.
  NarrowThree,   ///< One way to an open four.
  WideThree,     ///< Two ways.
  Four,
  OpenFour,  ///< Two ways to a five, which one stone cannot both stop.
  Five,
  OpenThree = WideThree,  ///< Its former name.
};

inline constexpr int kLineShapes = 16;

/// "open three", in English: a `Message` translates it.
std::string_view to_string(LineShape shape);

/// The shapes of both sides for every window of a line, derived from the `PatternTable`.
class ShapeTable {
 public:
  /// Derived at the first call for each rule.
  static const ShapeTable& of(Rule rule);

  /// How far a stone changes shapes. Only where overlines or blocked ends matter is it `kReach`.
  int reach() const { return reach_; }

  /// Black's shape in the lowest four bits, and White's sixteen bits higher.
  std::uint32_t shapes(LineBits window) const {
    const std::uint32_t pair =
        shapes_[before_[window % kHalves] + after_[(window >> (kHalfBits + 2)) % kHalves]];
    return (pair | (pair << 12U)) & 0x000f000fU;
  }
  LineShape shape(LineBits window, Side side) const {
    return static_cast<LineShape>((shapes(window) >> (side == Side::Black ? 0U : 16U)) & 15U);
  }

 private:
  static constexpr unsigned kHalfBits = 2 * kReach;
  static constexpr std::size_t kHalves = std::size_t{1} << kHalfBits;

  explicit ShapeTable(Rule rule);

  int reach_;
  std::array<std::uint32_t, kHalves> before_{};
  std::array<std::uint16_t, kHalves> after_{};
  std::vector<std::uint8_t> shapes_;
};

/// The window with another cell, `steps` from its middle.
constexpr LineBits with_cell(LineBits window, int steps, Cell cell) {
  const int shift = 2 * (kReach + steps);
  return (window & ~(LineBits{3} << shift)) | (line_code(cell) << shift);
}

constexpr bool has_cell(LineBits window, int steps, Cell cell) {
  return ((window >> (2 * (kReach + steps))) & 3U) == line_code(cell);
}

}  // namespace stonelens::engine
