#include "ui/widgets/regions.hpp"

#include "ui/compat.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

Region::Region(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
  compat::begin_child(id, size, flags);
}

Region::Region(const char* id, const Rect& rect, ImGuiWindowFlags flags) {
  ImGui::SetCursorScreenPos(rect.min);
  compat::begin_child(id, {std::max(rect.width(), 1.0F), std::max(rect.height(), 1.0F)}, flags);
}

Rect draw_card(Context& ui, const Rect& rect) {
  ImGui::GetWindowDrawList()->AddRectFilled(rect.min, rect.max, ui.theme.panel, ui.px(8));
  return rect.grown(-ui.px(6)).narrowed(ui.px(3));
}

void fit_to_content(Context& ui, PanelId panel, const Rect& area) {
  // Scrolled out of sight, a panel lays out nothing.
  if (!ImGui::IsRectVisible(area.min, area.max)) return;
  ui.view.heights[panel] =
      std::ceil(area.height() - ImGui::GetWindowHeight() + ImGui::GetCursorPosY());
}

void draw_card_grid(Context& ui, std::size_t count, float smallest, float caption,
                    const std::function<void(std::size_t, const Rect&)>& draw) {
  const float gap = ui.px(8);
  const ImVec2 room(ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize,
                    ImGui::GetContentRegionAvail().y);
  const auto width_of = [&](std::size_t columns) {
    return std::floor(((room.x + gap) / static_cast<float>(columns)) - gap);
  };
  const auto height_of = [&](std::size_t columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    return (static_cast<float>(rows) * (width_of(columns) + caption + gap)) - gap;
  };
  std::size_t columns = 1;
  while (height_of(columns) > room.y && width_of(columns + 1) >= smallest) ++columns;
  const ImVec2 size(std::max(1.0F, width_of(columns)), std::max(1.0F, width_of(columns) + caption));
  const ImVec2 corner = take_strip(std::max(1.0F, height_of(columns))).min;
  const ImVec2 below = ImGui::GetCursorScreenPos();
  for (std::size_t i = 0; i < count; ++i) {
    const auto [row, column] = std::pair(i / columns, i % columns);
    const Rect card = Rect::at(corner + ImVec2(static_cast<float>(column) * (size.x + gap),
                                               static_cast<float>(row) * (size.y + gap)),
                               size);
    const IdScope id(static_cast<int>(i));
    if (ImGui::IsRectVisible(card.min, card.max)) draw(i, card);
  }
  ImGui::SetCursorScreenPos(below);
  ImGui::Dummy({0, 0});
}

bool card_button(Context& ui, std::string_view name, const Rect& rect, bool is_selected) {
  const IdScope id(name);
  ImGui::SetCursorScreenPos(rect.min);
  const bool clicked =
      ImGui::InvisibleButton("##", {std::max(rect.width(), 1.0F), std::max(rect.height(), 1.0F)});
  ui.record(name, rect);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(rect.min, rect.max, ImGui::IsItemHovered() ? ui.theme.hovered : ui.theme.panel,
                     ui.px(8));
  if (is_selected)
    compat::stroke_rect(draw, rect.grown(-ui.px(1)), ui.theme.tones.chosen, ui.px(8), ui.px(2));
  return clicked;
}

void panel_title(Context& ui, std::string_view title, std::string_view help) {
  label(ui, title, {Font::Caption, ui.theme.dim});
  tip(ui, help);
}

Rect split(Context& ui, const char* name, Rect& area, Axis axis, float app::Layout::* field,
           float share, float smallest) {
  const bool across = axis == Axis::Horizontal;
  const float gap = ui.px(6);
  const float room = std::max(1.0F, (across ? area.width() : area.height()) - gap);
  const float least = std::min(smallest, room / 2);
  const float extent = std::floor(std::clamp(share * room, least, room - least));
  const Rect first = across ? area.cut_left(extent) : area.cut_top(extent);
  const Rect handle = across ? area.cut_left(gap) : area.cut_top(gap);

  ImGui::SetCursorScreenPos(handle.min);
  ImGui::InvisibleButton(name, {std::max(handle.width(), 1.0F), std::max(handle.height(), 1.0F)});
  ui.record(name, handle);
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const Rect line = handle.grown(-ui.px(2));
    ImGui::GetWindowDrawList()->AddRectFilled(line.min, line.max, ui.theme.faint);
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) &&
      ImGui::IsMousePosValid()) {
    const ImVec2 offset = ImGui::GetMousePos() - first.min;
    app::Layout layout = ui.settings.layout;
    layout.*field =
        std::clamp((across ? offset.x : offset.y) - (gap / 2), least, room - least) / room;
    if (layout != ui.settings.layout) ui.set(&app::Settings::layout, layout);
  }
  return first;
}

}  // namespace stonelens::ui
