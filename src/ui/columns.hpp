#pragma once

#include <functional>
#include <vector>

#include "ui/context.hpp"

namespace stonelens::ui {

/// A panel's place in a column. Heights are at scale 1.
struct Slot {
  std::function<void(Context&, const Rect&)> draw;
  /// Its height in a window so small that the panels scroll.
  float height = 280;
  /// The splitter below it, and its share of what is left of the column. The last has none.
  const char* splitter = "";
  float app::Layout::* share = nullptr;
  float lowest = 110;
  /// It keeps its height at the foot of the column.
  bool is_footer = false;
  /// It comes last when the panels scroll.
  bool can_wait = false;
  std::optional<PanelId> id;
};

struct Columns {
  std::vector<Slot> left;
  std::vector<Slot> right;
};

inline constexpr float kNarrowestColumn = 290;

void draw_side_by_side(Context& ui, Rect area, const Columns& columns);
/// For a window too small for its scale: the panels keep their size, and scroll.
void draw_scrolling(Context& ui, const Rect& area, const Columns& columns,
                    std::optional<PanelId> to_show);

}  // namespace stonelens::ui
