#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/line_shape.hpp"

namespace stonelens::engine {

/// What a stone's four shapes amount to, as far as tactics care. Weakest first.
enum class Force : std::uint8_t {
  None,
  Foul,
  DoubtfulThrees,  ///< A foul if two of them are real.
  DoubleThree,
  Four,
  FourAndMore,   ///< With an open two or a blocked three, so that more fours may follow.
  DoubtfulFour,  ///< With doubtful threes.
  FourThree,
  OpenFour,  ///< Or two fours.
  Five,
};

inline constexpr int kForces = 10;

/// One side's shapes through a point, whatever their directions. Strongest first.
using ShapeSet = std::array<LineShape, kDirections.size()>;

/// The number of a `ShapeSet`, and its force.
class Combination {
 public:
  /// Four of sixteen, with repetition.
  static constexpr int kCount = 3876;
  /// A stone takes the number of four fives, which no search evaluates.
  static constexpr int kStone = kCount - 1;

  constexpr Combination() = default;
  constexpr Combination(int number, Force force)
      : bits_(static_cast<std::uint16_t>(number + (static_cast<int>(force) << kNumberBits))) {}

  constexpr int number() const { return bits_ & ((1 << kNumberBits) - 1); }
  constexpr Force force() const { return static_cast<Force>(bits_ >> kNumberBits); }
  /// Zero if both have the same force.
  constexpr unsigned force_difference(Combination other) const {
    return static_cast<unsigned>(bits_ ^ other.bits_) >> kNumberBits;
  }

 private:
  static constexpr int kNumberBits = 12;

  std::uint16_t bits_ = 0;
};

/// By number.
std::span<const ShapeSet> all_shape_sets();

/// By the shapes of the four directions, at four bits each.
std::span<const Combination> combinations(bool with_fouls);

}  // namespace stonelens::engine
