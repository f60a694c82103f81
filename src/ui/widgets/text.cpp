#include "ui/widgets/text.hpp"

#include <cfloat>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "explain/glossary.hpp"
#include "ui/compat.hpp"

namespace stonelens::ui {
namespace {

/// How many bytes of the text fit in the width.
std::size_t fitting_bytes(Context& ui, std::string_view text, Font font, float width) {
  const char* rest = text.begin();
  ui.fonts.face(font)->CalcTextSizeA(ui.fonts.size(font), width, 0, text.begin(), text.end(),
                                     &rest);
  return rest - text.begin();
}

/// The offset in wrapped text of the character at a place, measured from its corner.
std::optional<std::size_t> offset_at(Context& ui, std::string_view text, Font font, float wrap,
                                     ImVec2 place) {
  std::size_t start = 0;
  for (auto lines_above = static_cast<int>(place.y / ui.fonts.size(font)); start < text.size();
       --lines_above) {
    const std::size_t fits =
        compat::wrap_offset(ui.fonts.face(font), ui.fonts.size(font), text.substr(start), wrap);
    const std::string_view line = text.substr(start, std::max<std::size_t>(fits, 1));
    if (lines_above == 0) {
      const std::size_t before = fitting_bytes(ui, line, font, place.x);
      return before < line.size() ? std::optional(start + before) : std::nullopt;
    }
    start = text.find_first_not_of(' ', start + line.size());
  }
  return std::nullopt;
}

}  // namespace

bool is_mouse_in(const Rect& rect) {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(rect.min, rect.max);
}

Rect take_strip(float height) {
  ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  return Rect::of_last_item();
}

ImVec2 measure(Context& ui, std::string_view text, Font font, float wrap) {
  if (text.empty()) return {0, ui.fonts.size(font)};
  const ImVec2 size = ui.fonts.face(font)->CalcTextSizeA(ui.fonts.size(font), FLT_MAX, wrap,
                                                         text.begin(), text.end());
  return {std::ceil(size.x), size.y};
}

void draw_text(Context& ui, ImVec2 corner, std::string_view text, TextStyle style, float wrap) {
  if (text.empty()) return;
  ui.fonts.require(text);
  ImGui::GetWindowDrawList()->AddText(
      ui.fonts.face(style.font), ui.fonts.size(style.font), floored(corner),
      style.color == 0 ? ui.theme.text : style.color, text.begin(), text.end(), wrap);
  if (!ui.probe->is_complete) return;
  const Rect rect = Rect::at(corner, measure(ui, text, style.font, wrap));
  if (ImGui::IsRectVisible(rect.min, rect.max))
    ui.probe->texts.push_back({std::string(text), rect, text.ends_with("…")});
}

void draw_centered(Context& ui, ImVec2 center, std::string_view text, TextStyle style) {
  draw_text(ui, center - measure(ui, text, style.font) * 0.5F + ImVec2(0.5F, 0.5F), text, style);
}

void draw_fitted(Context& ui, const Rect& box, std::string_view text, TextStyle style,
                 Align align) {
  std::string shortened;
  if (measure(ui, text, style.font).x > box.width() + 1 ||
      text.find('\n') != std::string_view::npos) {
    if (is_mouse_in(box)) tooltip(ui, text);
    const std::string_view line = text.substr(0, text.find('\n'));
    shortened = line.substr(
        0, fitting_bytes(ui, line, style.font, box.width() - measure(ui, "…", style.font).x));
    text = shortened += "…";
  }
  const ImVec2 spare = box.size() - measure(ui, text, style.font);
  draw_text(ui,
            box.min + ImVec2(spare.x * 0.5F * static_cast<float>(align), (spare.y * 0.5F) + 0.5F),
            text, style);
}

void draw_prose(Context& ui, ImVec2 corner, std::string_view text, TextStyle style, float wrap) {
  draw_text(ui, corner, text, style, wrap);
  if (!is_mouse_in(Rect::at(corner, measure(ui, text, style.font, wrap)))) return;
  const auto offset = offset_at(ui, text, style.font, wrap, ImGui::GetMousePos() - corner);
  if (const auto* entry = offset ? explain::term_at(text, *offset) : nullptr) {
    tooltip(ui, fmt::format("{}: {}", capitalized(entry->term), entry->meaning));
  }
}

void label(Context& ui, std::string_view text, TextStyle style) {
  ImGui::Dummy({std::min(measure(ui, text, style.font).x, ImGui::GetContentRegionAvail().x),
                ImGui::GetFrameHeight()});
  draw_fitted(ui, Rect::of_last_item(), text, style);
}

void paragraph(Context& ui, std::string_view text, TextStyle style) {
  const float wrap = std::max(1.0F, ImGui::GetContentRegionAvail().x);
  draw_text(ui, take_strip(measure(ui, text, style.font, wrap).y).min, text, style, wrap);
}

void prose(Context& ui, std::string_view text, TextStyle style) {
  const float wrap = std::max(1.0F, ImGui::GetContentRegionAvail().x);
  draw_prose(ui, take_strip(measure(ui, text, style.font, wrap).y).min, text, style, wrap);
}

void hint(Context& ui, std::string_view text) {
  prose(ui, text, {Font::Small, ui.theme.dim});
}

void caption(Context& ui, std::string_view text, Color color) {
  prose(ui, text, {Font::Caption, color == 0 ? ui.theme.dim : color});
}

void tooltip(Context& ui, std::string_view text) {
  ui.view.tooltip.want(text);
}

void tip(Context& ui, std::string_view text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) tooltip(ui, text);
}

}  // namespace stonelens::ui
