#include "ui/widgets/text.hpp"

#include <cfloat>
#include <span>

#include "base/text.hpp"
#include "explain/glossary.hpp"
#include "ui/widgets/text_lines.hpp"

namespace stonelens::ui {
namespace {

/// To break such a text anew in each frame would take too long.
bool is_long(std::string_view text, float wrap) {
  return wrap > 0 && text.size() > kLongestLine;
}

/// The lines hold until the next call. ImGui's own wrapping knows neither Chinese nor Japanese.
std::span<const std::string_view> lines_of(Context& ui, std::string_view text, Font font,
                                           float wrap) {
  ImFont* face = ui.fonts.face(font);
  const float size = ui.fonts.size(font);
  if (is_long(text, wrap)) return ui.view.line_cache.lines(face, size, text, wrap);
  text = text.substr(0, kLongestLine);
  if (wrap <= 0 && text.find('\n') == std::string_view::npos) return ui.view.lines = {text};
  return ui.view.lines = break_lines(face, size, text, wrap > 0 ? wrap : FLT_MAX);
}

float width_of(Context& ui, std::string_view line, Font font) {
  if (line.empty()) return 0;
  ui.fonts.require(line, font);
  return ui.fonts.face(font)
      ->CalcTextSizeA(ui.fonts.size(font), FLT_MAX, 0, std::to_address(line.begin()),
                      std::to_address(line.end()))
      .x;
}

/// The game term at a place in wrapped text, measured from its corner, or null.
const explain::GlossaryEntry* term_under(Context& ui, std::string_view text, Font font, float wrap,
                                         ImVec2 place) {
  const auto lines = lines_of(ui, text, font, wrap);
  const auto row = static_cast<std::size_t>(std::max(0.0F, place.y) / ui.fonts.size(font));
  const std::string_view line = row < lines.size() ? lines[row] : "";
  const std::size_t before = fitting_bytes(ui.fonts.face(font), ui.fonts.size(font), line, place.x);
  if (before == line.size()) return nullptr;
  // A term may go on in the next line.
  const std::size_t offset = line.data() - lines.front().data() + before;
  const std::size_t from = offset - std::min(offset, kLongestLine);
  return explain::term_at(text.substr(from, 2 * kLongestLine), offset - from);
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
  if (text.ends_with('\n') && !is_long(text, wrap)) text.remove_suffix(1);
  const auto lines = lines_of(ui, text, font, wrap);
  const float height = static_cast<float>(lines.size()) * ui.fonts.size(font);
  if (is_long(text, wrap)) return {wrap, height};
  float width = 0;
  for (const std::string_view line : lines) width = std::max(width, width_of(ui, line, font));
  return {std::ceil(width), height};
}

void draw_text(Context& ui, ImDrawList& draw, ImVec2 corner, std::string_view text, TextStyle style,
               float wrap) {
  const auto lines = lines_of(ui, text, style.font, wrap);
  const float height = ui.fonts.size(style.font);
  const float hidden = std::max(0.0F, draw.GetClipRectMin().y - corner.y);
  for (auto row = static_cast<std::size_t>(hidden / height); row < lines.size(); ++row) {
    const ImVec2 place = corner + ImVec2(0, static_cast<float>(row) * height);
    const std::string_view line = lines[row];
    if (place.y > draw.GetClipRectMax().y) break;
    if (line.empty()) continue;
    ui.fonts.require(line, style.font);
    draw.AddText(ui.fonts.face(style.font), height, floored(place),
                 style.color == 0 ? ui.theme.text : style.color, std::to_address(line.begin()),
                 std::to_address(line.end()));
    if (ui.probe->is_complete && is_long(text, wrap))
      ui.probe->texts.push_back({std::string(line), Rect::at(place, {wrap, height})});
  }
}

void draw_text(Context& ui, ImVec2 corner, std::string_view text, TextStyle style, float wrap) {
  if (text.empty()) return;
  draw_text(ui, *ImGui::GetWindowDrawList(), corner, text, style, wrap);
  if (!ui.probe->is_complete || is_long(text, wrap)) return;
  text = text.substr(0, kLongestLine);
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
  text = text.substr(0, kLongestLine);
  if (measure(ui, text, style.font).x > box.width() + 1 ||
      text.find('\n') != std::string_view::npos) {
    if (is_mouse_in(box)) tooltip(ui, text);
    const std::string_view line = text.substr(0, text.find('\n'));
    shortened = line.substr(0, fitting_bytes(ui.fonts.face(style.font), ui.fonts.size(style.font),
                                             line, box.width() - measure(ui, "…", style.font).x));
    text = shortened += "…";
  }
  const ImVec2 spare = box.size() - measure(ui, text, style.font);
  const ImVec2 offset(spare.x * 0.5F * static_cast<float>(align), (spare.y * 0.5F) + 0.5F);
  draw_text(ui, box.min + offset, text, style);
}

void draw_prose(Context& ui, ImVec2 corner, std::string_view text, TextStyle style, float wrap) {
  draw_text(ui, corner, text, style, wrap);
  if (!is_mouse_in(Rect::at(corner, measure(ui, text, style.font, wrap)))) return;
  if (const auto* entry = term_under(ui, text, style.font, wrap, ImGui::GetMousePos() - corner))
    tooltip(ui, tr("{term}: {meaning}", "term"_a = capitalized(Message{entry->term}.text()),
                   "meaning"_a = Message{entry->meaning}.text()));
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
  constexpr std::size_t kMostBytes = 1200;
  if (!text.empty()) ui.view.tooltip.wanted = text.substr(0, kMostBytes);
}

void tip(Context& ui, std::string_view text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) tooltip(ui, text);
}

void draw_tooltip(Context& ui) {
  constexpr double kDelaySeconds = 0.25;
  auto& [wanted, last, clicked, wanted_since, is_shown] = ui.view.tooltip;
  if (ImGui::GetIO().WantTextInput) wanted.clear();
  last = std::exchange(wanted, "");
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right))
    clicked = last;
  if (last != clicked) clicked.clear();
  wanted_since =
      last.empty() ? std::nullopt : std::optional(wanted_since.value_or(ImGui::GetTime()));
  is_shown = wanted_since && last != clicked && ImGui::GetTime() - *wanted_since >= kDelaySeconds;
  if (!is_shown) return;
  const float wrap = std::min(ui.px(300), ImGui::GetIO().DisplaySize.x * 0.8F);
  ImGui::BeginTooltip();
  ImGui::Dummy(measure(ui, last, Font::Small, wrap));
  draw_text(ui, ImGui::GetItemRectMin(), last, {Font::Small}, wrap);
  ImGui::EndTooltip();
}

}  // namespace stonelens::ui
