#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/pattern.hpp"
#include "engine/spot.hpp"
#include "rules/rule_set.hpp"

namespace stonelens::engine {

/// Points of a line at two bits each, the first point lowest.
using LineBits = std::uint64_t;

/// The edge is zero, so that the unused bits of a line are edge.
constexpr LineBits line_code(Cell cell) {
  return (static_cast<LineBits>(cell) + 1) & 3U;
}

/// The first `kReach` points, in the opposite order.
constexpr LineBits reversed_half(LineBits half) {
  LineBits result = 0;
  for (int i = 0; i < kReach; ++i, half >>= 2U) result = (result << 2U) | (half & 3U);
  return result;
}

/// What a stone of either side makes between the `kReach` points before it and those after it,
/// under one five-in-a-row rule. A window is those eleven points; the middle one is ignored.
class PatternTable {
 public:
  /// Derived at the first call for each rule.
  static const PatternTable& of(Rule rule);

  /// Black's pattern in the lower four bits, and White's in the upper.
  std::uint8_t patterns(LineBits window) const { return patterns_[index(window)]; }

  /// How many steps from the middle lies a point that turns the side's four into a five.
  int completion(LineBits window, Side side) const {
    return ((completions_[index(window)] >> (side == Side::Black ? 0 : 4)) & 15) - kReach;
  }

 private:
  static constexpr unsigned kHalfBits = 2 * kReach;
  static constexpr std::size_t kHalves = std::size_t{1} << kHalfBits;

  explicit PatternTable(Rule rule);

  std::size_t index(LineBits window) const {
    return before_[window % kHalves] + after_[(window >> (kHalfBits + 2)) % kHalves];
  }

  // Halves that differ only beyond an edge share a number, which keeps the tables in the cache.
  std::array<std::uint32_t, kHalves> before_{};
  std::array<std::uint16_t, kHalves> after_{};
  std::vector<std::uint8_t> patterns_;
  std::vector<std::uint8_t> completions_;
};

}  // namespace stonelens::engine
