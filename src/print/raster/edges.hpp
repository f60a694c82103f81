#pragma once

#include <vector>

#include "print/drawing.hpp"

/// How a path falls on pixels, those of a picture or of the window.
namespace stonelens::print {

struct Edge {
  Vec from;
  Vec to;
};

std::vector<Edge> edges_of(const Path& path, float scale);
std::vector<Edge> dashed(const std::vector<Edge>& edges, float dash);
/// No thinner than a pixel, and fainter to make up for it.
Stroke in_pixels(Stroke stroke, float scale);
/// Puts a level or upright line on whole pixels, or the lines of a grid would look uneven.
void snap(Edge& edge, Stroke& stroke);

}  // namespace stonelens::print
