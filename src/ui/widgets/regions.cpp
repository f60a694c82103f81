#include "ui/widgets/regions.hpp"

#include "ui/compat.hpp"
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
