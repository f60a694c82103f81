#include "ui/widgets/controls.hpp"

#include "ui/compat.hpp"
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

/// For a control whose text ImGui draws: records it at the cursor, and returns ImGui's label.
std::string announce(Context& ui, const Label& label, float lead, float height) {
  const Rect place =
      Rect::at(ImGui::GetCursorScreenPos(), {lead + measure(ui, label.text).x, height});
  ui.record(label.name, place);
  ui.probe->texts.push_back({label.text, place});
  return label.text + "###" + label.name;
}

}  // namespace

void draw_icon(ImDrawList& draw, Icon icon, ImVec2 center, float radius, Color color) {
  const float facing = icon == Icon::First || icon == Icon::Previous ? -1 : 1;
  const auto trace = [&](std::initializer_list<ImVec2> points) {
    for (const ImVec2& point : points)
      draw.PathLineTo(center + ImVec2(point.x * facing, point.y) * radius);
  };
  const auto stroke = [&](std::initializer_list<ImVec2> points, float weight = 0.34F) {
    trace(points);
    compat::stroke_path(draw, color, radius * weight);
  };
  const auto fill = [&](std::initializer_list<ImVec2> points) {
    trace(points);
    draw.PathFillConvex(color);
  };
  switch (icon) {
    case Icon::Previous:
    case Icon::Next: stroke({{-0.45F, -1}, {0.5F, 0}, {-0.45F, 1}}); break;
    case Icon::First:
    case Icon::Last:
      stroke({{-0.85F, -1}, {0.1F, 0}, {-0.85F, 1}});
      stroke({{0.8F, -1}, {0.8F, 1}});
      break;
    case Icon::Play: fill({{-0.7F, -1.05F}, {1, 0}, {-0.7F, 1.05F}}); break;
    case Icon::Pause:
      stroke({{-0.5F, -1}, {-0.5F, 1}}, 0.55F);
      stroke({{0.5F, -1}, {0.5F, 1}}, 0.55F);
      break;
    case Icon::Close:
      stroke({{-0.85F, -0.85F}, {0.85F, 0.85F}});
      stroke({{-0.85F, 0.85F}, {0.85F, -0.85F}});
      break;
    case Icon::Expand: stroke({{-1, -0.45F}, {0, 0.5F}, {1, -0.45F}}); break;
    case Icon::Rotate:
      draw.PathArcTo(center, radius * 1.1F, 0.2F, 5.2F);
      compat::stroke_path(draw, color, radius * 0.3F);
      fill({{0.1F, -0.3F}, {0.8F, -1.6F}, {1.4F, -0.3F}});
      break;
    case Icon::Mirror:
      fill({{-1.4F, 1.1F}, {-0.25F, -1.2F}, {-0.25F, 1.1F}});
      stroke({{0.35F, -1}, {1.3F, 1}, {0.35F, 1}, {0.35F, -1}}, 0.22F);
      break;
    case Icon::Folder:
      fill({{-1.2F, -1}, {-0.3F, -1}, {0.1F, -0.5F}, {-1.2F, -0.5F}});
      fill({{-1.2F, -0.6F}, {1.2F, -0.6F}, {1.2F, 1}, {-1.2F, 1}});
      break;
  }
}

float button_width(Context& ui, std::string_view text, Font font) {
  return measure(ui, text, font).x + ui.px(font == Font::Body ? 16 : 12);
}

bool button(Context& ui, const Label& label, const ButtonStyle& style) {
  const bool clicked =
      blank_button(ui, label.name, button_width(ui, label.text, style.font), style);
  draw_centered(ui, Rect::of_last_item().center(), label.text,
                {style.font, content_color(ui, style)});
  return clicked;
}

bool icon_button(Context& ui, const Label& label, Icon icon, const ButtonStyle& style) {
  ButtonStyle named = style;
  if (named.tip.empty()) named.tip = label.text;
  const bool clicked = blank_button(ui, label.name, ImGui::GetFrameHeight(), named);
  draw_icon(*ImGui::GetWindowDrawList(), icon, Rect::of_last_item().center(), 4.5F * ui.scale,
            content_color(ui, style));
  return clicked;
}

bool checkbox(Context& ui, const Label& label, bool& value) {
  const float box = ImGui::GetFrameHeight();
  return ImGui::Checkbox(
      announce(ui, label, box + ImGui::GetStyle().ItemInnerSpacing.x, box).c_str(), &value);
}

std::optional<std::size_t> segmented(Context& ui, std::string_view name,
                                     const std::vector<Label>& options, std::size_t selected,
                                     Font font) {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, ui.px(1));
    if (button(ui, {fmt::format("{}: {}", name, options[i].name), options[i].text},
               {.on = i == selected, .font = font, .color = i == selected ? 0 : ui.theme.dim}))
      clicked = i;
  }
  return clicked;
}

std::optional<std::size_t> tabs(Context& ui, const std::vector<Label>& pages,
                                std::size_t selected) {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, ui.px(2));
    if (button(ui, pages[i], {.on = i == selected, .flat = true, .font = Font::Caption}))
      clicked = i;
  }
  return clicked;
}

float dropdown_width(Context& ui, const std::vector<Choice>& choices) {
  float width = 0;
  for (const Choice& choice : choices) width = std::max(width, measure(ui, choice.label.text).x);
  return width + ui.px(32);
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
  if (selected < choices.size()) draw_fitted(ui, inside, choices[selected].label.text);

  std::optional<std::size_t> picked;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImGuiStyle& style = ImGui::GetStyle();
  const float height = std::min(screen.y, (static_cast<float>(choices.size()) *
                                           (ui.px(kMenuItemHeight) + style.ItemSpacing.y)) -
                                              style.ItemSpacing.y + (2 * style.WindowPadding.y));
  // A long list covers its button rather than scroll.
  const float top = frame.center().y > screen.y * 0.6F ? frame.min.y - height : frame.max.y;
  ImGui::SetNextWindowPos({frame.max.x, std::clamp(top, 0.0F, screen.y - height)}, ImGuiCond_Always,
                          {1, 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, screen);
  if (!ImGui::BeginPopup("choices")) return picked;
  ui.view.has_list = true;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (menu_item(ui, choices[i].label, {}, i == selected)) picked = i;
    ui.record(fmt::format("{}: {}", name, choices[i].label.name), Rect::of_last_item());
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

void progress_bar(Context& ui, int done, int total, std::string_view text) {
  scrubber(ui, "Progress", text, done, total, ImGui::GetContentRegionAvail().x);
}

bool menu_item(Context& ui, const Label& label, std::string_view shortcut, bool checked,
               bool enabled) {
  const IdScope id(label.name);
  const float gutter = ui.px(20);
  const float keys = shortcut.empty() ? 0 : measure(ui, shortcut, Font::Small).x + ui.px(24);
  const float needed =
      std::min(gutter + measure(ui, label.text).x + keys, ImGui::GetIO().DisplaySize.x * 0.7F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect row = Rect::at(corner,
                      {std::max(needed, ImGui::GetContentRegionAvail().x), ui.px(kMenuItemHeight)});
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
  ui.record(label.name, row);
  draw_fitted(ui, row.cut_left(gutter), checked ? "✓" : "", {Font::Body, ui.theme.tones.chosen});
  draw_fitted(ui, row.cut_right(keys), shortcut, {Font::Small, ui.theme.faint}, Align::Right);
  draw_fitted(ui, row, label.text, {Font::Body, enabled ? ui.theme.text : ui.theme.faint});
  return clicked;
}

bool begin_menu(Context& ui, const Label& label, bool enabled) {
  return ImGui::BeginMenu(announce(ui, label, 0, ImGui::GetFontSize()).c_str(), enabled);
}

void same_line_if_room(float width) {
  const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= edge)
    ImGui::SameLine();
}

void same_line_at_right(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

}  // namespace stonelens::ui
