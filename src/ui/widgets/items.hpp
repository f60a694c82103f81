#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

/// The usual ways in which a panel fills, styles and places its items.
namespace stonelens::ui {

/// What `make` gives for each value, such as a chooser's options.
template <class Item, class Values, class Make>
std::vector<Item> mapped(const Values& values, Make make) {
  std::vector<Item> items;
  std::ranges::transform(values, std::back_inserter(items), make);
  return items;
}

/// The number of values if none matches, which a chooser shows as no choice.
template <class Values, class Value, class Key = std::identity>
std::size_t index_in(const Values& values, const Value& value, Key key = {}) {
  return std::ranges::find(values, value, key) - values.begin();
}

inline TextStyle quiet(const Context& ui) {
  return {Font::Small, ui.theme.dim};
}

inline void warn(Context& ui, std::string_view text) {
  paragraph(ui, text, {Font::Small, ui.theme.warning});
}

/// A label that fills the line but for `room` at its right.
inline void wide_label(Context& ui, std::string_view text, float room, TextStyle style) {
  ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - room), ImGui::GetFrameHeight()});
  draw_fitted(ui, Rect::of_last_item(), text, style);
}

/// On the last line if it fits there, and else on a new one.
inline bool next_button(Context& ui, const Label& label, const ButtonStyle& style = {}) {
  same_line_if_room(button_width(ui, label.text, style.font));
  return button(ui, label, style);
}

/// At the right end of the last line.
inline bool right_button(Context& ui, const Label& label, const ButtonStyle& style) {
  same_line_at_right(button_width(ui, label.text, style.font));
  return button(ui, label, style);
}

/// A line on work under way, with the button that stops it. Returns whether that was clicked.
inline bool status_line(Context& ui, std::string_view text, const Label& label, Font font) {
  wide_label(ui, text, button_width(ui, label.text, font) + ui.px(8), quiet(ui));
  return right_button(ui, label, {.font = font});
}

}  // namespace stonelens::ui
