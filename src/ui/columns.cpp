#include "ui/columns.hpp"

#include <span>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

float height_of(const Context& ui, const Slot& slot) {
  const auto told = slot.fits && slot.id ? ui.view.heights.find(*slot.id) : ui.view.heights.end();
  return told == ui.view.heights.end() ? ui.px(slot.height) : told->second;
}

void draw_column(Context& ui, Rect area, std::span<const Slot> slots) {
  // Of the column, so that the other panels keep some.
  constexpr float kMostAtTop = 0.7F;
  constexpr float kMostAtFoot = 0.33F;
  constexpr float kMostOfRest = 0.5F;
  if (slots.size() == 1) {
    slots.front().draw(
        ui, area.cut_top(slots.front().fits ? height_of(ui, slots.front()) : area.height()));
    return;
  }
  const float whole = area.height();
  const bool has_foot = slots.back().fits;
  const auto upper = slots.first(slots.size() - (has_foot ? 1 : 0));
  for (const Slot& slot : upper.first(upper.size() - 1)) {
    if (slot.fits) {
      slot.draw(ui, area.cut_top(std::min(height_of(ui, slot), std::floor(whole * kMostAtTop))));
      area.cut_top(ui.px(6));
    } else {
      slot.draw(ui, split(ui, slot.splitter, area, Axis::Vertical, slot.share,
                          ui.settings.layout.*slot.share, ui.px(slot.lowest)));
    }
  }
  Rect foot;
  if (has_foot) {
    const float most = std::floor(std::min(whole * kMostAtFoot, area.height() * kMostOfRest));
    foot = area.cut_bottom(std::min(height_of(ui, slots.back()), most));
    area.cut_bottom(ui.px(6));
  }
  upper.back().draw(ui, area);
  if (has_foot) slots.back().draw(ui, foot);
}

}  // namespace

void draw_side_by_side(Context& ui, Rect area, const Columns& columns) {
  if (!columns.right.empty()) {
    const Rect left =
        split(ui, "Column splitter", area, Axis::Horizontal, &app::Layout::left_column,
              ui.settings.layout.left_column, ui.px(kNarrowestColumn));
    draw_column(ui, left, columns.left);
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
    places.push_back(take_strip(std::min(height_of(ui, slot), area.height())));
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (to_show && slots[i].id == to_show) scroll_into_view(places[i]);
    slots[i].draw(ui, places[i]);
  }
}

void draw_scrolling_pair(Context& ui, Rect area, const Columns& columns,
                         std::optional<PanelId> to_show) {
  if (!columns.right.empty()) {
    const IdScope id("right");
    draw_scrolling(ui, area.cut_right(std::floor((area.width() - ui.px(6)) / 2)), {columns.right},
                   to_show);
    area.cut_right(ui.px(6));
  }
  draw_scrolling(ui, area, {columns.left}, to_show);
}

}  // namespace stonelens::ui
