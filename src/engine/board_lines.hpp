#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "engine/pattern_table.hpp"
#include "engine/spot.hpp"

namespace stonelens::engine {

/// The cells of a board, and the same cells packed into a word for every line.
class BoardLines {
 public:
  /// With no point on the board yet.
  BoardLines() { cells_.fill(Cell::OffBoard); }

  Cell operator[](Spot spot) const { return cells_[spot.index()]; }

  void set(Spot spot, Cell cell) {
    const LineBits change = line_code((*this)[spot]) ^ line_code(cell);
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      const auto [line, along] = place_of(spot.point(), direction);
      lines_[static_cast<std::size_t>(direction)][line] ^= change << (2 * along);
    }
    cells_[spot.index()] = cell;
  }

  /// The rotation wraps around, but only after enough edge to hide the other end.
  LineBits from(Spot spot, Direction direction, int steps_back) const {
    const auto [line, along] = place_of(spot.point(), direction);
    return std::rotr(lines_[static_cast<std::size_t>(direction)][line], 2 * (along - steps_back));
  }

  /// The first spot past the side's stones that follow `spot`, forward for 1 and backward for -1.
  Spot past_run(Spot spot, Side side, Direction direction, int sign) const {
    do {
      spot = spot.step(direction, sign);
    } while ((*this)[spot] == stone_of(side));
    return spot;
  }

 private:
  /// Which line of a direction a point is on, and how far along.
  struct Place {
    int line = 0;
    int along = 0;
  };

  static constexpr Place place_of(Point point, Direction direction) {
    switch (direction) {
      case Direction::Row: return {point.y, point.x};
      case Direction::Column: return {point.x, point.y};
      case Direction::Falling: return {point.x - point.y + kMaxSide, point.x};
      case Direction::Rising: break;
    }
    return {point.x + point.y, point.x};
  }

  std::array<Cell, Spot::kCount> cells_{};
  std::array<std::array<LineBits, std::size_t{2} * kMaxSide>, kDirections.size()> lines_{};
};

/// A stone that stays on a board for a scope.
template <class AnyBoard>
class TrialStone {
 public:
  TrialStone(AnyBoard& board, Spot spot, Side side) : board_(board) { board.place(spot, side); }
  ~TrialStone() { board_.take_back(); }
  TrialStone(const TrialStone&) = delete;
  TrialStone& operator=(const TrialStone&) = delete;

 private:
  AnyBoard& board_;
};

}  // namespace stonelens::engine
