#pragma once

#include <functional>
#include <vector>

#include "ui/context.hpp"

/// Puts panels into the room beside the board, however much there is.
namespace stonelens::ui {

/// At scale 1.
inline constexpr float kNarrowestColumn = 290;

/// A panel's place in a column. Heights are at scale 1.
struct Slot {
  std::function<void(Context&, const Rect&)> draw;
  /// Its height in a window so small that the panels scroll.
  float height = 280;
  /// The splitter below it, and its share of what is left of the column. The last has none.
  const char* splitter = "";
  float app::Layout::* share = nullptr;
  float lowest = 110;
  /// It takes just the height of its content, if it tells that, and else `height`.
  bool fits = false;
  /// It comes last when the panels scroll.
  bool can_wait = false;
  std::optional<PanelId> id;
};

struct Columns {
  std::vector<Slot> left;
  std::vector<Slot> right;
};

void draw_side_by_side(Context& ui, Rect area, const Columns& columns);
/// For a window too small for its scale: the panels keep their size, and scroll.
void draw_scrolling(Context& ui, const Rect& area, const Columns& columns,
                    std::optional<PanelId> to_show);
/// Each column scrolls by itself.
void draw_scrolling_pair(Context& ui, Rect area, const Columns& columns,
                         std::optional<PanelId> to_show);

}  // namespace stonelens::ui
