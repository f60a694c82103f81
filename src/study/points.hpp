#pragma once

#include <functional>
#include <optional>

#include "study/tree.hpp"

namespace stonelens {

/// Moves every move, set-up stone, mark and stored answer of the tree.
void map_points(Tree& tree, const std::function<Point(Point)>& map);

struct Bounds {
  Point top_left;
  Point bottom_right;
};

/// The smallest rectangle that holds all of them. Empty if there are none.
std::optional<Bounds> bounds_of(const Tree& tree);

}  // namespace stonelens
