#include "print/raster/canvas.hpp"

#include <algorithm>

#include "print/palette.hpp"
#include "print/raster/edges.hpp"

namespace stonelens::print {
namespace {

float channel(std::uint32_t rgb, unsigned index) {
  return static_cast<float>((rgb >> (16 - (8 * index))) & 0xFFU);
}

std::uint8_t to_byte(float value) {
  return static_cast<std::uint8_t>(std::lrint(value));
}

std::uint32_t mixed(std::uint32_t from, std::uint32_t to, float share) {
  std::uint32_t rgb = 0;
  for (unsigned i = 0; i < 3; ++i)
    rgb = (rgb << 8U) | to_byte(std::lerp(channel(from, i), channel(to, i), share));
  return rgb;
}

float distance_to(const std::vector<Edge>& edges, Vec place) {
  float least = 1e12F;
  for (const auto& [from, to] : edges) {
    const Vec along = to - from;
    const float share = dot(place - from, along) / std::max(dot(along, along), 1e-6F);
    const Vec gap = place - from - along * std::clamp(share, 0.0F, 1.0F);
    least = std::min(least, dot(gap, gap));
  }
  return std::sqrt(least);
}

bool surrounds(const std::vector<Edge>& edges, Vec place) {
  const auto is_crossed = [&](const Edge& edge) {
    const auto [from, to] = edge;
    return (from.y > place.y) != (to.y > place.y) &&
           place.x < from.x + ((to.x - from.x) * (place.y - from.y) / (to.y - from.y));
  };
  return std::ranges::count_if(edges, is_crossed) % 2 == 1;
}

}  // namespace

Canvas::Canvas(Size size, float scale) : size_(size), scale_(scale), pixels_(size.area()) {}

void Canvas::blend(int x, int y, Color color, float coverage) {
  const float over = color.opacity * coverage;
  if (over <= 0 || !size_.contains(x, y)) return;
  Pixel& pixel = pixels_[(y * size_.width) + x];
  const float opacity = over + (static_cast<float>(pixel[3]) / 255 * (1 - over));
  const float share = over / opacity;
  for (unsigned i = 0; i < 3; ++i) {
    const auto old = static_cast<float>(pixel[i]);
    pixel[i] = to_byte(old + ((channel(color.rgb, i) - old) * share));
  }
  pixel[3] = to_byte(opacity * 255);
}

template <class Distance, class Shade>
void Canvas::cover(Vec low, Vec high, Distance distance, Shade shade) {
  const int right = std::min(size_.width, static_cast<int>(high.x) + 2);
  const int bottom = std::min(size_.height, static_cast<int>(high.y) + 2);
  for (int y = std::max(0, static_cast<int>(low.y) - 1); y < bottom; ++y) {
    const auto middle = [y](int x) {
      return Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
    };
    for (int x = std::max(0, static_cast<int>(low.x) - 1); x < right;) {
      const float away = distance(middle(x));
      const float coverage = std::clamp(0.5F - away, 0.0F, 1.0F);
      // Far from the edge, that many pixels are all inside or all outside.
      const int end = std::min(right, x + std::max(1, static_cast<int>(std::abs(away))));
      for (; coverage > 0 && x < end; ++x) blend(x, y, shade(middle(x)), coverage);
      x = end;
    }
  }
}

template <class Distance>
void Canvas::fill_and_stroke(Vec low, Vec high, Distance distance, Color fill, Stroke stroke) {
  if (fill.opacity > 0) cover(low, high, distance, [&](Vec /*place*/) { return fill; });
  if (stroke.color.opacity == 0) return;
  const float half = stroke.width / 2;
  cover(
      low - Vec{half, half}, high + Vec{half, half},
      [&](Vec place) { return std::abs(distance(place)) - half; },
      [&](Vec /*place*/) { return stroke.color; });
}

void Canvas::paint(const Box& box) {
  const Vec center = box.center * scale_;
  const Vec reach = box.reach * scale_;
  if (box.is_soft) {
    cover(
        center - reach, center + reach, [&](Vec place) { return length(place - center) - reach.x; },
        [&](Vec place) {
          return Color{box.fill.rgb, box.fill.opacity * softness(length(place - center) / reach.x)};
        });
    return;
  }
  const float rounding = std::min({box.rounding * scale_, reach.x, reach.y});
  const auto distance = [&](Vec place) {
    const float x = std::abs(place.x - center.x) - reach.x + rounding;
    const float y = std::abs(place.y - center.y) - reach.y + rounding;
    return (x > 0 && y > 0 ? length({x, y}) : std::max(x, y)) - rounding;
  };
  fill_and_stroke(center - reach, center + reach, distance, box.fill,
                  in_pixels(box.stroke, scale_));
}

void Canvas::paint(const Path& path) {
  std::vector<Edge> edges = edges_of(path, scale_);
  if (edges.empty()) return;
  Stroke stroke = in_pixels(path.stroke, scale_);
  if (edges.size() == 1) snap(edges.front(), stroke);
  Vec low = edges.front().from;
  Vec high = low;
  for (const Edge& edge : edges) {
    low = {std::min(low.x, edge.to.x), std::min(low.y, edge.to.y)};
    high = {std::max(high.x, edge.to.x), std::max(high.y, edge.to.y)};
  }
  const auto from_line = [&](Vec place) { return distance_to(edges, place); };
  const auto from_area = [&](Vec place) {
    return surrounds(edges, place) ? -from_line(place) : from_line(place);
  };
  fill_and_stroke(low, high, from_area, path.fill, {});
  if (path.dash > 0) edges = dashed(edges, path.dash * scale_);
  fill_and_stroke(low, high, from_line, kClear, stroke);
}

void Canvas::paint(const Stone& stone) {
  const palette::Shading& shading = palette::kStones[stone.side];
  const Vec center = stone.center * scale_;
  const float radius = stone.radius * scale_;
  const Vec light = center + Stone::kLight * radius;
  cover(
      center - Vec{radius, radius}, center + Vec{radius, radius},
      [&](Vec place) { return length(place - center) - radius; },
      [&](Vec place) {
        const float share = std::min(1.0F, length(place - light) / (radius * Stone::kSpread));
        return Color{mixed(shading.light, shading.dark, share), stone.opacity};
      });
  const Stroke outline{{shading.outline, stone.opacity}, 1};
  paint(Box{stone.center, {stone.radius, stone.radius}, stone.radius, kClear, outline});
}

}  // namespace stonelens::print
