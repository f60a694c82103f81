#pragma once

#include <optional>

#include "print/board/sheet.hpp"
#include "ui/fonts.hpp"
#include "ui/rect.hpp"

namespace stonelens::ui {

/// Where a board's points are on the screen.
struct Grid {
  print::Sheet sheet;  ///< Blank.
  Rect frame;          ///< The wood, margins included.

  /// The largest board that fits, centered.
  static Grid fit(const Fonts& fonts, const explain::Voice& say, const Rect& area, float margin);

  /// The cells.
  Rect field() const { return frame.grown(-sheet.inset()); }
  ImVec2 center(Point point) const;
  Rect box(Point point) const { return Rect::around(center(point), sheet.cell() / 2); }
  std::optional<Point> point_at(ImVec2 place) const;
};

}  // namespace stonelens::ui
