#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace stonelens {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxSide = 26;

/// Column from the left and row from the top, both from 0. Orders by column, then row.
struct Point {
  std::int8_t x = 0;
  std::int8_t y = 0;

  constexpr Point() = default;
  constexpr Point(int column, int row)
      : x(static_cast<std::int8_t>(column)), y(static_cast<std::int8_t>(row)) {}

  friend constexpr auto operator<=>(const Point&, const Point&) = default;
};

/// Where a diagonal step counts as one.
int steps_between(Point one, Point other);

struct Size {
  int width = 15;
  int height = 15;

  constexpr bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
  constexpr bool contains(Point point) const { return contains(point.x, point.y); }
  constexpr int area() const { return width * height; }
  constexpr Point center() const { return {width / 2, height / 2}; }

  /// Every point, in the order of `Point`.
  std::vector<Point> points() const;

  friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// Rows and diagonals run left to right, columns top to bottom.
enum class Direction : std::uint8_t { Row, Column, Falling, Rising };

inline constexpr std::array kDirections = {Direction::Row, Direction::Column, Direction::Falling,
                                           Direction::Rising};

constexpr Point step(Point from, Direction direction, int count) {
  switch (direction) {
    case Direction::Row: return {from.x + count, from.y};
    case Direction::Column: return {from.x, from.y + count};
    case Direction::Falling: return {from.x + count, from.y + count};
    case Direction::Rising: break;
  }
  return {from.x + count, from.y - count};
}

/// Neighboring points in one direction.
struct Segment {
  Point first;
  Direction direction = Direction::Row;
  int length = 1;

  constexpr Point operator[](int index) const { return step(first, direction, index); }
  constexpr Point last() const { return (*this)[length - 1]; }
  constexpr Point before() const { return (*this)[-1]; }
  constexpr Point after() const { return (*this)[length]; }

  bool contains(Point point) const;
  std::vector<Point> points() const;

  /// The shortest segment that covers this one and another of the same line.
  Segment joined(const Segment& other) const;

  friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

}  // namespace stonelens
