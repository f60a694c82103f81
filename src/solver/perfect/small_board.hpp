#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "rules/position.hpp"
#include "solver/perfect.hpp"

namespace stonelens::solver::perfect {

/// A set of the points that were empty when the search began. Those are its cells.
using Cells = std::uint32_t;

constexpr Cells only(int cell) {
  return Cells{1} << cell;
}

/// The stones played since the search began.
struct State {
  PerSide<Cells> stones;
  Side turn = Side::Black;

  /// An empty set is a pass.
  constexpr State after(Cells move) const {
    State next{stones, opponent(turn)};
    next.stones[turn] |= move;
    return next;
  }
};

/// How much a line with so many empty cells counts: half for each.
constexpr std::uint64_t potential_of(int missing) {
  return std::uint64_t{1} << (kMostEmptyPoints - missing);
}

inline constexpr auto& promise_of = potential_of;  // NOLINT: its former name.

/// What the lines on which each side can still win say about a state.
struct Survey {
  struct Outlook {
    Cells completions = 0;
    // The second of each pair is its former name.
    union {
      std::uint64_t potential = 0, promise;
    };
    union {
      std::array<std::uint64_t, kMostEmptyPoints> potential_at{}, promise_at;
    };
  };

  PerSide<Outlook> of;
  /// For each cell, the cells that lie on every line that it lies on.
  std::array<Cells, kMostEmptyPoints> rivals{};
};

/// Cells in the order in which to try them.
struct MoveList {
  std::array<std::uint8_t, kMostEmptyPoints> cells{};
  int count = 0;

  auto begin() const { return cells.begin(); }
  auto end() const { return cells.begin() + count; }
};

/// The most promising cell for both sides together first; ties in the order of `Point`.
MoveList ordered(Cells cells, const Survey& survey);

/// The rest of a game, reduced to sets of cells.
class SmallBoard {
 public:
  explicit SmallBoard(const Position& root);

  State start() const { return {.turn = root_.turn}; }
  int cell_count() const { return static_cast<int>(points_.size()); }
  Point point(int cell) const { return points_[cell]; }
  Cells empty(const State& state) const {
    return (only(cell_count()) - 1) & ~(state.stones.black | state.stones.white);
  }

  /// Filling a line is all that counts, so a stone never harms its side and blocks only by
  /// standing on a line.
  bool is_plain() const { return plain_; }
  bool has_fouls(Side side) const { return fouls_ && side == Side::Black; }
  bool is_legal(const State& state, int cell) const {
    return !has_fouls(state.turn) || !is_foul(state, cell);
  }
  Cells legal(const State& state, Cells cells) const;

  /// Leaves out the lines that need more moves than their side has.
  Survey survey(const State& state, PerSide<int> moves) const;
  Survey survey(const State& state) const {
    return survey(state, {kMostEmptyPoints, kMostEmptyPoints});
  }

  /// White's potential if it had every cell that could ever be forbidden to Black for free.
  std::uint64_t potential_despite_fouls(const State& state) const;
  /// Its former name.
  auto promise_despite_fouls(const State& state) const { return potential_despite_fouls(state); }

  /// The first cell that a symmetry of the starting position maps this one to.
  int first_twin(int cell) const { return twins_[cell]; }

 private:
  struct Line {
    Cells cells = 0;
    Cells overline_ends = 0;  ///< An own stone on either spoils the line.
    Cells blocking_ends = 0;  ///< Opposing stones on all of them spoil it.

    bool is_alive(const State& state, Side side) const {
      const Cells opposing = state.stones[opponent(side)];
      return (cells & opposing) == 0 && (overline_ends & state.stones[side]) == 0 &&
             (blocking_ends == 0 || (blocking_ends & ~opposing) != 0);
    }
  };

  Cells cells_of(const std::vector<Point>& points) const;
  Line line_on(const Segment& span, Side side) const;
  void find_twins();
  bool is_foul(const State& state, int cell) const;

  Position root_;
  std::vector<Point> points_;
  PerSide<std::vector<Line>> lines_;
  std::vector<Cells> stretches_without_white_;  ///< Of the winning length, alive or not.
  std::array<int, kMostEmptyPoints> twins_{};
  bool fouls_;
  bool plain_;
};

}  // namespace stonelens::solver::perfect
