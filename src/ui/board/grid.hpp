#pragma once

#include <optional>

#include "explain/voice.hpp"
#include "ui/rect.hpp"

namespace stonelens::ui {

/// Where a board's points are on the screen.
struct Grid {
  Size size;
  explain::Dialect dialect = explain::Dialect::Stones;
  Rect frame;  ///< The wood, margins included.
  Rect field;  ///< The cells.
  float cell = 0;

  /// The largest board that fits, centered.
  static Grid fit(const explain::Voice& say, const Rect& area, float margin);

  bool has_cells() const { return dialect != explain::Dialect::Stones; }
  ImVec2 center(Point point) const;
  Rect box(Point point) const { return Rect::around(center(point), cell / 2); }
  std::optional<Point> point_at(ImVec2 place) const;
  /// A line width that suits the cell, but stays slim on a board with few, large cells.
  float pen() const { return std::max(1.0F, std::min(cell, frame.width() / 9) / 20); }
};

}  // namespace stonelens::ui
