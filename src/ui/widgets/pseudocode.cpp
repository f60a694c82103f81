#include "ui/widgets/pseudocode.hpp"

#include "ui/widgets/rows.hpp"

namespace stonelens::ui {

void draw_pseudocode(Context& ui, const explain::Pseudocode& code) {
  const float gutter = ui.px(20);
  const float padding = std::max(0.0F, ui.px(kCodeLineHeight) - ui.fonts.size(Font::Small));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("lit line"));
  const auto first_lit = std::ranges::find(code, true, &explain::CodeLine::is_lit) - code.begin();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  for (int index = 0; const auto& [indent, text, is_lit] : code) {
    const float left = gutter + (ui.px(10) * static_cast<float>(indent));
    const float wrap = std::max(1.0F, ImGui::GetContentRegionAvail().x - left);
    const Rect line = take_strip(measure(ui, text, Font::Small, wrap).y + padding);
    if (index == first_lit && std::exchange(followed, index) != index) scroll_into_view(line);
    ui.record(fmt::format("Code {}{}", ++index, is_lit ? ": lit" : ""), line);
    if (is_lit) {
      draw.AddRectFilled(line.min, line.max, faded(ui.theme.tones.chosen, 0.22F), ui.px(3));
      draw.AddRectFilled(line.min, {line.min.x + ui.px(3), line.max.y}, ui.theme.tones.chosen);
    }
    draw_fitted(ui, Rect::at(line.min, {gutter - ui.px(4), ui.px(kCodeLineHeight)}),
                std::to_string(index), {Font::Tiny, ui.theme.faint}, Align::Right);
    draw_prose(ui, line.min + ImVec2(left, padding / 2), text,
               {Font::Small, is_lit ? ui.theme.text : ui.theme.dim}, wrap);
  }
  ImGui::PopStyleVar();
}

}  // namespace stonelens::ui
