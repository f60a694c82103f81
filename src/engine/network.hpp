#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/network_weights.hpp"
#include "engine/spot.hpp"

namespace stonelens::engine {

class SearchBoard;

/// Every choice gives the same numbers.
enum class Instructions : std::uint8_t { Plain, Avx2 };

/// The best that this processor has.
Instructions best_instructions();

/// What the lines through one point cannot see, for one kind of mover: it adds to the evaluation by
/// each point's 3x3 block, and to a move's priority by the points in line with it. It keeps no
/// state, so moves that are never evaluated cost nothing.
class Network {
 public:
  struct alignas(32) Lanes {
    std::array<std::int16_t, kLanes> each{};
  };
  /// What the head reads, in 128ths.
  using Inputs = std::array<std::int32_t, rows::kInputs>;
  /// Its units before they are cut off at zero, in 32,768ths.
  using Hidden = std::array<std::int32_t, kLanes>;
  /// The `layout::offset` of a move from each owner's last.
  using Offsets = std::array<int, kOwners.size()>;

  explicit Network(const NetworkWeights& weights, Instructions instructions = best_instructions());

  /// In the units of the evaluation's terms.
  int value(const SearchBoard& board) const { return value_(*this, board); }
  int priority(const SearchBoard& board, Spot move, Situation situation, Offsets offsets) const {
    return priority_(*this, board, move, situation, offsets);
  }

  const Lanes& row(int index) const { return rows_[index]; }
  /// The sum of the terms of a combination.
  const Lanes& reading(rows::Reading reading, Owner owner, int combination) const {
    const auto index = static_cast<std::size_t>(reading);
    const std::size_t table = (index & 2U) + static_cast<std::size_t>(owner);
    return readings_[(table * Combination::kCount) + combination].pair[index & 1U];
  }

  /// From each lane's sum and peak over all points.
  static Inputs inputs(const std::array<int, kLanes>& sums, const Lanes& peaks, int sum_of_lines);
  Hidden hidden(const Inputs& inputs, Situation situation) const;
  int head(const Inputs& inputs, Situation situation) const;

 private:
  /// The two readings of the value share a cache line, and so do those of the priority.
  struct alignas(64) Readings {
    std::array<Lanes, 2> pair;
  };

  std::vector<Lanes> rows_;
  std::vector<Readings> readings_;
  int (*value_)(const Network&, const SearchBoard&);
  int (*priority_)(const Network&, const SearchBoard&, Spot, Situation, Offsets);
};

}  // namespace stonelens::engine
