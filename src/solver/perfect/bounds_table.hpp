#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/perfect/small_board.hpp"

namespace stonelens::solver::perfect {

/// What is known about how many moves an attacker needs to force a win.
struct Bounds {
  static constexpr int kNever = 31;

  int too_few = 0;
  int enough = kNever;
};

/// Remembers bounds by exact key, and forgets on a collision. It starts small and doubles as it
/// fills, so a search pays only for the memory that it uses.
class BoundsTable {
 public:
  explicit BoundsTable(std::size_t memory);

  Bounds find(const State& state, Side attacker) const;
  void store(const State& state, Side attacker, Bounds bounds);

 private:
  std::size_t slot_of(std::uint64_t key) const;
  void grow();

  std::vector<std::uint64_t> entries_;  ///< The key above the two bounds; 0 is a free slot.
  std::size_t most_entries_;
  std::size_t used_ = 0;
};

}  // namespace stonelens::solver::perfect
