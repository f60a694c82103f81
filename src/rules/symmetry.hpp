#pragma once

#include <array>

#include "rules/board.hpp"

namespace stonelens {

/// One of the eight rotations and reflections: first the transposition, then the flips.
struct Symmetry {
  bool transpose = false;
  bool flip_x = false;
  bool flip_y = false;

  constexpr Size operator()(Size size) const {
    return transpose ? Size{size.height, size.width} : size;
  }

  /// Where a point of a board of this size lands.
  constexpr Point operator()(Point point, Size size) const {
    const Size turned = (*this)(size);
    const Point swapped = transpose ? Point(point.y, point.x) : point;
    return {flip_x ? turned.width - 1 - swapped.x : swapped.x,
            flip_y ? turned.height - 1 - swapped.y : swapped.y};
  }

  Board operator()(const Board& board) const;

  constexpr Symmetry inverse() const { return transpose ? Symmetry{true, flip_y, flip_x} : *this; }
  /// This one, and then the other.
  constexpr Symmetry then(Symmetry next) const {
    return {transpose != next.transpose, (next.transpose ? flip_y : flip_x) != next.flip_x,
            (next.transpose ? flip_x : flip_y) != next.flip_y};
  }

  friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

inline constexpr Symmetry kRotateRight = {.transpose = true, .flip_x = true};
inline constexpr Symmetry kRotateLeft = kRotateRight.inverse();
inline constexpr Symmetry kMirrorLeftRight = {.flip_x = true};
inline constexpr Symmetry kMirrorTopBottom = {.flip_y = true};

inline constexpr std::array<Symmetry, 8> kSymmetries = {{
    {},
    kRotateRight,
    {false, true, true},
    kRotateLeft,
    kMirrorLeftRight,
    kMirrorTopBottom,
    {true, false, false},
    {true, true, true},
}};

}  // namespace stonelens
