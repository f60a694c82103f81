#pragma once

#include <vector>

#include "rules/position.hpp"
#include "rules/symmetry.hpp"

namespace stonelens {

/// The same for all positions that differ only by the order of the moves or by a symmetry of the
/// board. A square board has eight symmetries, and any other the four that keep its shape.
struct PositionKey {
  RuleSet rules;
  Side turn = Side::Black;
  /// Sorted, and in the orientation that makes Black's list and then White's the smallest. This is
  /// the canonical form of Rapfi's databases.
  PerSide<std::vector<Point>> stones;

  friend bool operator==(const PositionKey&, const PositionKey&) = default;
};

struct PositionIdentity {
  PositionKey key;
  /// Takes the position's points to the key's. Where several do, it is the first of `kSymmetries`.
  Symmetry symmetry;
};

PositionIdentity identity_of(const Position& position);

}  // namespace stonelens
