#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/board_lines.hpp"
#include "engine/pattern_table.hpp"
#include "engine/spot.hpp"
#include "rules/position.hpp"

namespace stonelens::engine {

/// The hash of a board is the exclusive or of these.
constexpr std::uint64_t stone_key(Spot spot, Side side) {
  std::uint64_t key = ((2ULL * spot.index()) + static_cast<unsigned>(side)) * 0x9e3779b97f4a7c15;
  key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27U)) * 0x94d049bb133111eb;
  return key ^ (key >> 31U);
}

/// A five-in-a-row board that knows, after every move, what a stone of either side would make on
/// each point. It knows lines only: fouls are in `fouls.hpp`, and the turn is the caller's.
class PatternBoard {
 public:
  explicit PatternBoard(const Position& position);

  const RuleTraits& rule() const { return *rule_; }
  std::uint64_t hash() const { return state_.hash; }

  const BoardLines& lines() const { return lines_; }
  Cell operator[](Spot spot) const { return lines_[spot]; }
  bool is_empty(Spot spot) const { return (*this)[spot] == Cell::Empty; }
  const SpotSet& empty_spots() const { return empty_; }

  /// What the side has, or would have, with a stone on the spot.
  Patterns patterns(Spot spot, Side side) const {
    const Packed& each = patterns_[spot.index()];
    const std::uint32_t bytes = std::uint32_t{each[0]} | (std::uint32_t{each[1]} << 8U) |
                                (std::uint32_t{each[2]} << 16U) | (std::uint32_t{each[3]} << 24U);
    return Patterns(bytes >> (side == Side::Black ? 0U : 4U));
  }
  /// The empty spots where the side would make a five.
  const SpotSet& fives(Side side) const { return state_.fives[side]; }
  /// The empty spots where the side would make a four or a five.
  const SpotSet& fours(Side side) const { return state_.fours[side]; }
  /// A spot that would complete the four which the side can make on this one.
  Spot completion(Spot four, Side side) const;

  Spot past_run(Spot spot, Side side, Direction direction, int sign) const {
    return lines_.past_run(spot, side, direction, sign);
  }

  /// The spot must be empty.
  void place(Spot spot, Side side);
  /// Takes back the last stone placed.
  void take_back();

 private:
  static constexpr int kWindow = (2 * kReach) + 1;
  using Packed = std::array<std::uint8_t, kDirections.size()>;

  /// What is quicker to copy than to compute backward.
  struct State {
    std::uint64_t hash = 0;
    PerSide<SpotSet> fives;
    PerSide<SpotSet> fours;
  };
  struct Undo {
    State state;
    Spot spot;
    std::array<std::array<std::uint8_t, kWindow>, kDirections.size()> patterns;
  };

  void set_cell(Spot spot, Cell cell);
  void sort_into_sets(Spot spot);
  template <Direction Along>
  void update_line(Undo& undo);
  template <Direction Along>
  void restore_line(const Undo& undo);

  const RuleTraits* rule_;
  const PatternTable* table_;
  State state_;
  SpotSet empty_;
  BoardLines lines_;
  std::array<Packed, Spot::kCount> patterns_{};
  std::vector<Undo> undos_;
  std::size_t placed_ = 0;
};

}  // namespace stonelens::engine
