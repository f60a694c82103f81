#include "ui/widgets/rows.hpp"

#include "ui/widgets/controls.hpp"

namespace stonelens::ui {

Row row(Context& ui, std::string_view name, float height, const RowStyle& style) {
  const IdScope id(name);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  const bool clicked =
      ImGui::InvisibleButton("##", {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  ImGui::PopStyleVar();
  const Row result{Rect::of_last_item(), ImGui::IsItemHovered(), clicked};
  ui.record(name, result.rect);
  if (style.selected || style.lit || result.hovered) {
    ImGui::GetWindowDrawList()->AddRectFilled(result.rect.min, result.rect.max,
                                              style.selected ? ui.theme.hovered : ui.theme.control,
                                              ui.px(4));
  }
  return result;
}

Row statement_row(Context& ui, std::string_view name, const explain::Statement& statement,
                  RowStyle style) {
  const ImVec2 padding(ui.px(4), ui.px(2));
  const float wrap =
      std::max(1.0F, ImGui::GetContentRegionAvail().x - style.indent - (2 * padding.x));
  style.lit = ui.view.hovered_point && statement.highlight.touches(*ui.view.hovered_point);
  const Row result =
      row(ui, name, measure(ui, statement.text, style.text.font, wrap).y + (2 * padding.y), style);
  if (ImGui::IsItemVisible())
    draw_prose(ui, result.rect.min + padding + ImVec2(style.indent, 0), statement.text, style.text,
               wrap);
  if (result.hovered) ui.view.preview = statement.highlight;
  return result;
}

void point_chip(Context& ui, Point point, const explain::Highlight& highlight, Color color) {
  const std::string name = ui.open.voice()(point);
  same_line_if_room(button_width(ui, name, Font::Small));
  if (button(ui, {"Chip " + name, name},
             {.on = ui.focus() == point, .font = Font::Small, .color = color}))
    ui.ask_about(point);
  if (ImGui::IsItemHovered()) ui.view.preview = highlight;
}

void scroll_into_view(const Rect& rect) {
  const Rect window = Rect::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
  const float above = window.min.y - rect.min.y;
  const float shift = above > 0 ? -above : std::max(0.0F, rect.max.y - window.max.y);
  if (shift != 0) ImGui::SetScrollY(ImGui::GetScrollY() + shift);
}

void scroll_to_row(std::size_t index, float row_height) {
  scroll_into_view(
      Rect::at(ImGui::GetCursorScreenPos() + ImVec2(0, static_cast<float>(index) * row_height),
               {1, row_height}));
}

}  // namespace stonelens::ui
