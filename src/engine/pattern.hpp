#pragma once

#include <bit>
#include <cstdint>

#include "rules/board.hpp"

namespace stonelens::engine {

/// What a stone would be part of in one direction, weakest first. The values fit four bits, of
/// which the highest means a four or better, and the highest two a five.
enum class Pattern : std::uint8_t {
  None = 0,
  Overline = 1,  ///< Too long to win under this rule.
  Room = 2,
  BlockedTwo = 3,
  OpenTwo = 4,
  BlockedThree = 5,
  Three = 6,          ///< As renju defines it: broken or not, one stone short of a straight four.
  OpenThree = Three,  ///< Its former name.
  Four = 8,
  DoubleFour = 9,
  StraightFour = 10,
  Five = 12,
};

/// One side's patterns in the four directions through a spot.
class Patterns {
 public:
  /// A byte for each direction, with the pattern in its lower half.
  constexpr explicit Patterns(std::uint32_t bytes) : bytes_(bytes & (kEach * 15)) {}

  constexpr Pattern operator[](Direction direction) const {
    return static_cast<Pattern>((bytes_ >> (8 * static_cast<unsigned>(direction))) & 15U);
  }

  constexpr int count(Pattern pattern) const { return at_least(pattern, 0) - at_least(pattern, 1); }
  constexpr int count_from(Pattern weakest) const { return at_least(weakest, 0); }
  constexpr bool has(Pattern pattern) const { return count(pattern) != 0; }

  constexpr bool makes_five() const { return (bytes_ & (bytes_ << 1U) & (kEach * 8)) != 0; }
  constexpr bool makes_four_or_five() const { return (bytes_ & (kEach * 8)) != 0; }
  /// The stone would leave two ways to make a five, if it does not make one.
  constexpr bool makes_two_completions() const {
    return count_from(Pattern::Four) + count_from(Pattern::DoubleFour) > 1;
  }
  /// The first direction with a four or five. There must be one.
  constexpr Direction four_direction() const {
    return static_cast<Direction>(std::countr_zero(bytes_ & (kEach * 8)) / 8);
  }

 private:
  static constexpr std::uint32_t kEach = 0x01010101;

  /// Adding the complement carries into a byte's fifth bit, and the product sums those carries.
  constexpr int at_least(Pattern pattern, unsigned above) const {
    const std::uint32_t sums = bytes_ + (kEach * (16 - static_cast<unsigned>(pattern) - above));
    return static_cast<int>((((sums >> 4U) & kEach) * kEach) >> 24U);
  }

  std::uint32_t bytes_;
};

}  // namespace stonelens::engine
