#include "ui/columns.hpp"

#include <span>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

void draw_column(Context& ui, Rect area, std::span<const Slot> slots) {
  if (slots.back().is_footer) {
    slots.back().draw(ui, area.cut_bottom(ui.px(slots.back().height)));
    area.cut_bottom(ui.px(6));
    slots = slots.first(slots.size() - 1);
  }
  for (const Slot& slot : slots.first(slots.size() - 1)) {
    slot.draw(ui, split(ui, slot.splitter, area, Axis::Vertical, slot.share,
                        ui.settings.layout.*slot.share, ui.px(slot.lowest)));
  }
  slots.back().draw(ui, area);
}

}  // namespace

void draw_side_by_side(Context& ui, Rect area, const Columns& columns) {
  if (!columns.right.empty()) {
    draw_column(ui,
                split(ui, "Column splitter", area, Axis::Horizontal, &app::Layout::left_column,
                      ui.settings.layout.left_column, ui.px(kNarrowestColumn)),
                columns.left);
  }
  draw_column(ui, area, columns.right.empty() ? columns.left : columns.right);
}

void draw_scrolling(Context& ui, const Rect& area, const Columns& columns,
                    std::optional<PanelId> to_show) {
  std::vector<Slot> slots = columns.left;
  slots.insert(slots.end(), columns.right.begin(), columns.right.end());
  if (slots.size() == 1) {
    slots.front().draw(ui, area);
    return;
  }
  std::ranges::stable_sort(slots, {}, &Slot::can_wait);
  const IdScope id(static_cast<int>(ui.open.workspace()));
  const Region column("panels", area);
  // A panel moves the layout's cursor, so all the places are taken before any is drawn.
  std::vector<Rect> places;
  places.reserve(slots.size());
  for (const Slot& slot : slots)
    places.push_back(take_strip(std::min(ui.px(slot.height), area.height())));
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (to_show && slots[i].id == to_show) scroll_into_view(places[i]);
    slots[i].draw(ui, places[i]);
  }
}

}  // namespace stonelens::ui
