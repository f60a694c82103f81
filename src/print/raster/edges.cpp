#include "print/raster/edges.hpp"

#include <algorithm>

namespace stonelens::print {

std::vector<Edge> edges_of(const Path& path, float scale) {
  std::vector<Edge> edges;
  for (std::size_t i = 1; i < path.points.size() + (path.closed ? 1 : 0); ++i)
    edges.push_back({path.points[i - 1] * scale, path.points[i % path.points.size()] * scale});
  return edges;
}

std::vector<Edge> dashed(const std::vector<Edge>& edges, float dash) {
  std::vector<Edge> dashes;
  float start = 0;
  for (const auto& [from, to] : edges) {
    const float span = length(to - from);
    for (int i = static_cast<int>(start / (2 * dash));
         2 * dash * static_cast<float>(i) < start + span; ++i) {
      const float begins = (2 * dash * static_cast<float>(i)) - start;
      const float low = std::max(begins, 0.0F);
      const float high = std::min(begins + dash, span);
      if (low < high)
        dashes.push_back({from + (to - from) * (low / span), from + (to - from) * (high / span)});
    }
    start += span;
  }
  return dashes;
}

Stroke in_pixels(Stroke stroke, float scale) {
  const float width = stroke.width * scale;
  return {{stroke.color.rgb, stroke.color.opacity * std::min(width, 1.0F)}, std::max(width, 1.0F)};
}

void snap(Edge& edge, Stroke& stroke) {
  for (const auto axis : {&Vec::x, &Vec::y}) {
    if (edge.from.*axis != edge.to.*axis) continue;
    stroke.width = std::round(stroke.width);
    edge.from.*axis = std::round(edge.to.*axis - (stroke.width / 2)) + (stroke.width / 2);
    edge.to.*axis = edge.from.*axis;
  }
}

}  // namespace stonelens::print
