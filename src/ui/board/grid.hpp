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
  static Grid fit(const Fonts& fonts, const explain::Voice& say, const Rect& area, float margin,
                  Symmetry view = {}) {
    const print::Sheet sheet(say, {{area.width(), area.height()}, margin, fonts.text_sizes()},
                             view);
    const ImVec2 size(sheet.size().x, sheet.size().y);
    return {sheet, Rect::at(floored(area.center() - size * 0.5F), size)};
  }

  /// The cells.
  Rect field() const { return frame.grown(-sheet.inset()); }
  ImVec2 center(Point point) const {
    const print::Vec place = sheet.center(point);
    return frame.min + ImVec2(place.x, place.y);
  }
  Rect box(Point point) const { return Rect::around(center(point), sheet.cell() / 2); }
  std::optional<Point> point_at(ImVec2 place) const {
    return sheet.point_at({place.x - frame.min.x, place.y - frame.min.y});
  }
};

}  // namespace stonelens::ui
