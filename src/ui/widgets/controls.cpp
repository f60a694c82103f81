#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

bool blank_button(Context& ui, std::string_view name, float width, const ButtonStyle& style) {
  const Theme& theme = ui.theme;
  Color fill = style.flat ? 0 : theme.control;
  Color hovered = theme.hovered;
  if (style.on) fill = hovered = theme.selected;
  if (style.primary && style.enabled) {
    fill = theme.tones.chosen;
    hovered = faded(fill, 0.85F);
  }
  const IdScope id(name);
  ImGui::PushStyleColor(ImGuiCol_Button, fill);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hovered);
  ImGui::BeginDisabled(!style.enabled);
  bool clicked = ImGui::Button("##", {width, ImGui::GetFrameHeight()});
  ImGui::EndDisabled();
  ImGui::PopStyleColor(2);
  if (style.enabled && ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)
    clicked |= ui.take({Key::Enter});
  ui.record(name, Rect::of_last_item());
  tip(ui, style.tip);
  return clicked;
}

Color content_color(const Context& ui, const ButtonStyle& style) {
  if (!style.enabled) return ui.theme.faint;
  if (style.primary) return ui.theme.on_tone;
  if (style.color != 0) return style.color;
  return style.flat && !style.on ? ui.theme.dim : ui.theme.text;
}

float right_edge() {
  return ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
}

}  // namespace

float button_width(Context& ui, std::string_view text, Font font) {
  return measure(ui, text, font).x + ui.px(font == Font::Body ? 16 : 12);
}

bool button(Context& ui, std::string_view text, const ButtonStyle& style) {
  const bool clicked = blank_button(ui, style.name.empty() ? text : style.name,
                                    button_width(ui, text, style.font), style);
  draw_centered(ui, Rect::of_last_item().center(), text, {style.font, content_color(ui, style)});
  return clicked;
}

bool icon_button(Context& ui, std::string_view name, Icon icon, const ButtonStyle& style) {
  ButtonStyle named = style;
  if (named.tip.empty()) named.tip = name;
  const bool clicked = blank_button(ui, name, ImGui::GetFrameHeight(), named);
  draw_icon(*ImGui::GetWindowDrawList(), icon, Rect::of_last_item().center(), 4.5F * ui.scale,
            content_color(ui, style));
  return clicked;
}

bool checkbox(Context& ui, const char* text, bool& value) {
  const bool changed = ImGui::Checkbox(text, &value);
  ui.record(text, Rect::of_last_item());
  return changed;
}

std::optional<std::size_t> segmented(Context& ui, std::string_view name,
                                     const std::vector<std::string>& options, std::size_t selected,
                                     Font font) {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, ui.px(1));
    if (button(ui, options[i],
               {.on = i == selected,
                .font = font,
                .color = i == selected ? 0 : ui.theme.dim,
                .name = fmt::format("{}: {}", name, options[i])})) {
      clicked = i;
    }
  }
  return clicked;
}

std::optional<std::size_t> tabs(Context& ui, const std::vector<std::string_view>& names,
                                std::size_t selected) {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, ui.px(2));
    if (button(ui, names[i], {.on = i == selected, .flat = true, .font = Font::Caption}))
      clicked = i;
  }
  return clicked;
}

std::optional<std::size_t> dropdown(Context& ui, std::string_view name,
                                    const std::vector<Choice>& choices, std::size_t selected,
                                    float width) {
  const IdScope id(name);
  if (blank_button(ui, name, width, {})) ImGui::OpenPopup("choices");
  const Rect frame = Rect::of_last_item();
  Rect inside = frame.narrowed(ui.px(8));
  draw_icon(*ImGui::GetWindowDrawList(), Icon::Expand, inside.cut_right(ui.px(10)).center(),
            4 * ui.scale, ui.theme.dim);
  if (selected < choices.size()) draw_fitted(ui, inside, choices[selected].text);

  std::optional<std::size_t> picked;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool upward = frame.center().y > screen.y * 0.6F;
  ImGui::SetNextWindowPos({frame.max.x, upward ? frame.min.y : frame.max.y}, ImGuiCond_Always,
                          {1, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({width, 0},
                                      {screen.x, upward ? frame.min.y : screen.y - frame.max.y});
  if (!ImGui::BeginPopup("choices")) return picked;
  ui.view.has_list = true;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (menu_item(ui, choices[i].text, {}, i == selected)) picked = i;
    ui.record(fmt::format("{}: {}", name, choices[i].text), Rect::of_last_item());
    tip(ui, choices[i].tip);
  }
  if (ui.take({Key::Escape})) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

std::optional<int> scrubber(Context& ui, std::string_view name, std::string_view text, int value,
                            int last, float width) {
  const IdScope id(name);
  ImGui::InvisibleButton("##", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
  const Rect rect = Rect::of_last_item();
  ui.record(name, rect);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = ImGui::GetStyle().FrameRounding;
  draw.AddRectFilled(rect.min, rect.max, ui.theme.control, rounding);
  if (value > 0 && last > 0) {
    const float filled = rect.width() * static_cast<float>(value) / static_cast<float>(last);
    draw.AddRectFilled(rect.min, {rect.min.x + filled, rect.max.y},
                       ImGui::IsItemHovered() ? ui.theme.selected : ui.theme.hovered, rounding);
  }
  draw_fitted(ui, rect, text, {Font::Small}, Align::Center);
  if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return std::nullopt;
  const float share = std::clamp((ImGui::GetMousePos().x - rect.min.x) / rect.width(), 0.0F, 1.0F);
  const auto wanted = static_cast<int>(std::lround(share * static_cast<float>(last)));
  return wanted == value ? std::nullopt : std::optional(wanted);
}

void progress_bar(Context& ui, int done, int total, std::string_view units) {
  scrubber(ui, "Progress", fmt::format("{} of {} {}", done, total, units), done, total,
           ImGui::GetContentRegionAvail().x);
}

bool menu_item(Context& ui, std::string_view text, std::string_view shortcut, bool checked,
               bool enabled) {
  const IdScope id(text);
  const float gutter = ui.px(20);
  const float keys = shortcut.empty() ? 0 : measure(ui, shortcut, Font::Small).x + ui.px(24);
  const float needed =
      std::min(gutter + measure(ui, text).x + keys, ImGui::GetIO().DisplaySize.x * 0.7F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect row = Rect::at(corner, {std::max(needed, ImGui::GetContentRegionAvail().x), ui.px(20)});
  // The menu takes its width from what each item needs, and each item then spans the menu.
  ImGui::Dummy({needed, row.height()});
  ImGui::SetCursorScreenPos(corner);
  bool clicked = ImGui::Selectable(
      "##", false, enabled ? ImGuiSelectableFlags_None : ImGuiSelectableFlags_Disabled,
      {0, row.height()});
  if (enabled && ImGui::IsItemFocused() && ImGui::GetIO().NavVisible && ui.take({Key::Enter})) {
    clicked = true;
    ImGui::CloseCurrentPopup();
  }
  ui.record(text, row);
  draw_fitted(ui, row.cut_left(gutter), checked ? "✓" : "", {Font::Body, ui.theme.tones.chosen});
  draw_fitted(ui, row.cut_right(keys), shortcut, {Font::Small, ui.theme.faint}, Align::Right);
  draw_fitted(ui, row, text, {Font::Body, enabled ? ui.theme.text : ui.theme.faint});
  return clicked;
}

bool begin_menu(Context& ui, const char* text, bool enabled) {
  const Rect place =
      Rect::at(ImGui::GetCursorScreenPos(), {measure(ui, text).x, ImGui::GetFontSize()});
  ui.record(text, place);
  return ImGui::BeginMenu(text, enabled);
}

void same_line_if_room(float width) {
  if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= right_edge())
    ImGui::SameLine();
}

void same_line_at_right(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

}  // namespace stonelens::ui
