#include "ui/board/grid.hpp"

namespace stonelens::ui {

Grid Grid::fit(const explain::Voice& say, const Rect& area, float margin) {
  const Size size = say.rules().size;
  const ImVec2 counts(static_cast<float>(size.width), static_cast<float>(size.height));
  const Rect room = area.grown(-margin);
  const float cell =
      std::max(1.0F, std::floor(std::min(room.width() / counts.x, room.height() / counts.y)));
  const Rect field = Rect::at(floored(area.center() - counts * (cell / 2)), counts * cell);
  const float spare = std::min(area.width() - field.width(), area.height() - field.height()) / 2;
  return {size, say.dialect(), field.grown(std::floor(std::max(spare, 0.0F))), field, cell};
}

ImVec2 Grid::center(Point point) const {
  const ImVec2 cells(static_cast<float>(point.x) + 0.5F, static_cast<float>(point.y) + 0.5F);
  // On the middle of a pixel, so that stones sit evenly on lines one pixel wide.
  return floored(field.min + cells * cell) + ImVec2(0.5F, 0.5F);
}

std::optional<Point> Grid::point_at(ImVec2 place) const {
  if (!field.contains(place)) return std::nullopt;
  const ImVec2 cells = (place - field.min) * (1 / cell);
  const Point point(static_cast<int>(cells.x), static_cast<int>(cells.y));
  return size.contains(point) ? std::optional(point) : std::nullopt;
}

}  // namespace stonelens::ui
