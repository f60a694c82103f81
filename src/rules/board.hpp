#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/geometry.hpp"

namespace stonelens {

/// Black is the side that starts, in tic-tac-toe too.
enum class Side : std::uint8_t { Black, White };

inline constexpr std::array kSides = {Side::Black, Side::White};

constexpr Side opponent(Side side) {
  return side == Side::Black ? Side::White : Side::Black;
}

template <class T>
struct PerSide {
  T black{};
  T white{};

  constexpr T& operator[](Side side) { return side == Side::Black ? black : white; }
  constexpr const T& operator[](Side side) const { return side == Side::Black ? black : white; }

  friend bool operator==(const PerSide&, const PerSide&) = default;
};

enum class Cell : std::uint8_t { Empty, Black, White, OffBoard };

constexpr Cell stone_of(Side side) {
  return side == Side::Black ? Cell::Black : Cell::White;
}

class Board {
 public:
  explicit Board(Size size = {}) : size_(size) {}

  Size size() const { return size_; }

  /// Any point may be asked for, which spares the callers their edge tests.
  Cell operator[](Point point) const {
    return size_.contains(point) ? cells_[index(point)] : Cell::OffBoard;
  }
  bool is_empty(Point point) const { return (*this)[point] == Cell::Empty; }

  void set(Point point, Cell cell) {
    assert(size_.contains(point) && cell != Cell::OffBoard);
    cells_[index(point)] = cell;
  }
  Board with(Point point, Cell cell) const;

  int count(Cell cell) const;
  int count(Cell cell, const Segment& segment) const;
  std::vector<Point> find(Cell cell) const;
  std::vector<Point> find(Cell cell, const Segment& segment) const;
  /// Of both sides.
  std::vector<Point> stones() const;
  bool is_blank() const { return count(Cell::Empty) == size_.area(); }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  static std::size_t index(Point point) { return (point.y * kMaxSide) + point.x; }

  Size size_;
  std::array<Cell, std::size_t{kMaxSide} * kMaxSide> cells_{};
};

}  // namespace stonelens
