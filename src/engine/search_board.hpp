#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/board_lines.hpp"
#include "engine/model.hpp"
#include "rules/position.hpp"

namespace stonelens::engine {

/// A position that keeps its shapes, forces and evaluation up to date. Unlike the `PatternBoard`,
/// which is quicker and serves proofs, it knows them for empty spots only.
class SearchBoard {
 public:
  /// A bit for each spot, a word for each row.
  using Rows = std::array<std::uint32_t, Spot::kCount / Spot::kStride>;

  struct Site {
    std::uint32_t shapes = 0;  ///< Four bits for each direction, Black's half lowest.
    std::array<Combination, kSides.size()> combinations;

    /// Of the side's combination, and of its opponent's.
    std::array<int, 2> numbers(Side side) const {
      const auto own = static_cast<std::size_t>(side);
      return {combinations[own].number(), combinations[1 - own].number()};
    }
  };
  struct Area {
    Point corner;
    Size size;
  };

  /// No evaluation goes beyond this.
  static constexpr int kMaxEstimate = 5000;

  SearchBoard(const Position& position, const Model& model);

  const RuleTraits& rule() const { return *rule_; }
  const Model& model() const { return *model_; }
  Size size() const { return size_; }
  Side turn() const { return state_.turn; }
  Side side_of(Owner owner) const { return owner == Owner::Mover ? turn() : opponent(turn()); }
  /// Of the stones and the turn.
  std::uint64_t hash() const { return state_.hash; }
  std::uint64_t hash_after(Spot move) const;
  /// Moves and passes since the position that it was made from.
  int ply() const { return ply_; }
  /// Off the board if it was a pass or is not known.
  Spot last_move(Owner owner) const { return state_.last[static_cast<std::size_t>(owner)]; }
  /// The share of the points that have a stone.
  double filled() const { return 1 - (static_cast<double>(state_.empties) / size_.area()); }
  bool is_full() const { return state_.empties == 0; }

  bool is_empty(Spot spot) const { return lines_[spot] == Cell::Empty; }
  Spot past_run(Spot spot, Side side, Direction direction, int sign) const {
    return lines_.past_run(spot, side, direction, sign);
  }
  Rows empty_rows() const;
  /// The empty spots within two steps of a stone, or three along a line.
  Rows rows_near_stones() const;
  /// The smallest part of the board that holds every point so near a stone.
  Area around_stones(int margin) const;

  LineShape shape(Spot spot, Side side, Direction direction) const {
    const unsigned shift = (side == Side::Black ? 0 : 16) + (4 * static_cast<unsigned>(direction));
    return static_cast<LineShape>((sites_[spot.index()].shapes >> shift) & 15U);
  }
  /// The shape if the opponent had a stone so many steps away.
  LineShape shape_if_blocked(Spot spot, Side side, Direction direction, int steps) const {
    const LineBits window = lines_.from(spot, direction, kReach);
    return table_->shape(with_cell(window, steps, stone_of(opponent(side))), side);
  }
  /// They lie in the order of the spots.
  const Site& site(Spot spot) const { return sites_[spot.index()]; }
  Patterns patterns(Spot spot, Side side) const;
  Combination combination(Spot spot, Side side) const {
    return sites_[spot.index()].combinations[static_cast<std::size_t>(side)];
  }
  Force force(Spot spot, Side side) const { return combination(spot, side).force(); }
  /// Whether some empty spot has this force, which is not `None`.
  bool has(Side side, Force force) const { return count(side, force) != 0; }
  int count(Side side, Force force) const {
    return state_.counts[static_cast<std::size_t>(side)][static_cast<std::size_t>(force)];
  }
  /// The empty spots where the side would make a double three or more.
  const SpotSet& sharp_spots(Side side) const { return sharp_[static_cast<std::size_t>(side)]; }
  /// A spot that would complete the four which the side can make on this one.
  Spot completion(Spot four, Side side) const;

  Situation situation() const {
    const auto can_fork = [&](Side side) {
      return has(side, Force::FourThree) || has(side, Force::DoubleThree);
    };
    if (has(opponent(turn()), Force::OpenFour)) return Situation::Threatened;
    if (can_fork(opponent(turn()))) return Situation::Pressed;
    return can_fork(turn()) || has(turn(), Force::FourAndMore) ? Situation::Attacking
                                                               : Situation::Calm;
  }
  /// The evaluation for the side to move, in the units of its terms and as a score.
  int sum_of_terms() const;
  int evaluate() const;
  /// For a score of the side to move. Only those of a model with networks are calibrated.
  double win_rate(int score) const;
  /// The terms without the network's.
  int sum_of_lines() const;

  /// The spot must be empty. The turn goes to the side's opponent.
  void place(Spot spot, Side side);
  void pass();
  /// Takes back the last stone or pass.
  void take_back();

 private:
  /// What is quicker to copy than to compute backward.
  struct State {
    Accumulator accumulator;
    std::uint64_t hash = 0;
    std::array<std::array<std::int16_t, kForces>, kSides.size()> counts{};
    std::array<Spot, kOwners.size()> last;
    std::int16_t empties = 0;
    Side turn = Side::Black;
  };
  struct Change {
    Spot spot;
    Site before;
  };
  struct Undo {
    State state;
    std::array<Change, (2 * kDirections.size() * kReach) + 1> changes;
    std::size_t count = 0;
    std::uint64_t forceful = 0;  ///< A bit for each change that changed a force.
  };
  /// What a move has done so far. It stays in registers.
  struct Log {
    Accumulator accumulator;
    Change* changes = nullptr;
    unsigned count = 0;
    std::uint64_t forceful = 0;
  };

  Undo& begin_move(Spot spot, Side side);
  void mark_stone(Spot spot, Side side);
  void note_casual_fouls(Log& log);
  void note_forces(const Change& change);
  void sort_into_sets(Spot spot);
  template <Direction Along>
  void update_line(Spot spot, Log& log);
  void reshape(Spot spot, std::uint32_t shapes, Log& log);

  const RuleTraits* rule_;
  const Model* model_;
  const ShapeTable* table_;
  const PatternTable* pattern_table_;
  PerSide<const Combination*> combinations_;
  PerSide<const Accumulator*> increments_;
  LineBits within_reach_ = 0;
  Size size_;
  Accumulator dead_point_;  ///< A stone's site looks like such a point, but counts for nothing.
  State state_;
  std::array<SpotSet, kSides.size()> sharp_;
  BoardLines lines_;
  Rows points_{};
  Rows stones_{};
  std::array<Site, Spot::kCount> sites_{};
  std::vector<Undo> undos_;
  int ply_ = 0;
};

/// The verdict on a black stone on the empty spot.
bool is_foul(SearchBoard& board, Spot spot);

inline bool may_be_foul(Force force) {
  return force == Force::Foul || force == Force::DoubtfulThrees || force == Force::DoubtfulFour;
}

inline bool is_legal(SearchBoard& board, Spot spot, Side side) {
  return !may_be_foul(board.force(spot, side)) || !is_foul(board, spot);
}

void for_each_spot(const SearchBoard::Rows& rows, Size size, auto visit) {
  for (int row = kReach; row < kReach + size.height; ++row) {
    for (std::uint32_t left = rows[row]; left != 0; left &= left - 1) {
      visit(Spot((row * Spot::kStride) + std::countr_zero(left)));
    }
  }
}

}  // namespace stonelens::engine
