#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "rules/position.hpp"
#include "rules/symmetry.hpp"

namespace stonelens {

/// A position's `PositionKey` as 64 bits that follow a move in a few steps, for going through
/// millions of positions. The numbers may change with a release, so do not store them.
class PositionHash {
 public:
  explicit PositionHash(const Position& position);

  /// The point must be empty.
  void play(const Move& move);

  std::uint64_t value() const;
  /// The same without the rule and the side to move.
  std::uint64_t of_stones() const { return images_[frame()]; }
  /// The index in `kSymmetries` of one that takes all positions of this value to the same board. It
  /// need not be the key's.
  std::size_t frame() const;
  Side turn() const { return turn_; }

 private:
  void put(Point point, Side side);

  RuleSet rules_;
  Side turn_;
  /// The stones under each symmetry.
  std::array<std::uint64_t, kSymmetries.size()> images_{};
};

}  // namespace stonelens
