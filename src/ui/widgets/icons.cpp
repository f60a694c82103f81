#include "ui/widgets/icons.hpp"

#include <initializer_list>

#include "ui/compat.hpp"

namespace stonelens::ui {

void draw_icon(ImDrawList& draw, Icon icon, ImVec2 center, float radius, Color color) {
  const float facing = icon == Icon::First || icon == Icon::Previous ? -1 : 1;
  const auto trace = [&](std::initializer_list<ImVec2> points) {
    for (const ImVec2& point : points)
      draw.PathLineTo(center + ImVec2(point.x * facing, point.y) * radius);
  };
  const auto stroke = [&](std::initializer_list<ImVec2> points, float weight = 0.34F) {
    trace(points);
    compat::stroke_path(draw, color, radius * weight);
  };
  const auto fill = [&](std::initializer_list<ImVec2> points) {
    trace(points);
    draw.PathFillConvex(color);
  };
  switch (icon) {
    case Icon::Previous:
    case Icon::Next: stroke({{-0.45F, -1}, {0.5F, 0}, {-0.45F, 1}}); break;
    case Icon::First:
    case Icon::Last:
      stroke({{-0.85F, -1}, {0.1F, 0}, {-0.85F, 1}});
      stroke({{0.8F, -1}, {0.8F, 1}});
      break;
    case Icon::Play: fill({{-0.7F, -1.05F}, {1, 0}, {-0.7F, 1.05F}}); break;
    case Icon::Pause:
      stroke({{-0.5F, -1}, {-0.5F, 1}}, 0.55F);
      stroke({{0.5F, -1}, {0.5F, 1}}, 0.55F);
      break;
    case Icon::Close:
      stroke({{-0.85F, -0.85F}, {0.85F, 0.85F}});
      stroke({{-0.85F, 0.85F}, {0.85F, -0.85F}});
      break;
    case Icon::Expand: stroke({{-1, -0.45F}, {0, 0.5F}, {1, -0.45F}}); break;
    case Icon::Folder:
      fill({{-1.2F, -1}, {-0.3F, -1}, {0.1F, -0.5F}, {-1.2F, -0.5F}});
      fill({{-1.2F, -0.6F}, {1.2F, -0.6F}, {1.2F, 1}, {-1.2F, 1}});
      break;
  }
}

}  // namespace stonelens::ui
