#pragma once

#include <cstdint>
#include <string_view>

#include "ui/context.hpp"

/// All text is drawn through here. None of it is a format string or an ImGui label, so "%s" and
/// "##" in a user's words stay as they are. Of a long text only what is in view is drawn.
namespace stonelens::ui {

struct TextStyle {
  Font font = Font::Body;
  Color color = 0;  ///< 0 is the theme's text color.
};

enum class Align : std::uint8_t { Left, Center, Right };

ImVec2 measure(Context& ui, std::string_view text, Font font = Font::Body, float wrap = 0);

/// These draw without taking part in the layout.
void draw_text(Context& ui, ImDrawList& draw, ImVec2 corner, std::string_view text, TextStyle style,
               float wrap);
void draw_text(Context& ui, ImVec2 corner, std::string_view text, TextStyle style = {},
               float wrap = 0);
void draw_centered(Context& ui, ImVec2 center, std::string_view text, TextStyle style = {});
/// One line, centered vertically. If it is too long it ends in "…" and shows whole on hover.
void draw_fitted(Context& ui, const Rect& box, std::string_view text, TextStyle style = {},
                 Align align = Align::Left);
/// Wrapped text whose game terms explain themselves on hover.
void draw_prose(Context& ui, ImVec2 corner, std::string_view text, TextStyle style, float wrap);

/// These are items of the layout. A label is as tall as a button, so the two can share a line.
void label(Context& ui, std::string_view text, TextStyle style = {});
void paragraph(Context& ui, std::string_view text, TextStyle style = {});
void prose(Context& ui, std::string_view text, TextStyle style = {});
/// Quiet prose, such as why a panel is empty.
void hint(Context& ui, std::string_view text);
/// A small heading within a panel.
void caption(Context& ui, std::string_view text, Color color = 0);

/// For this frame. The last wish wins.
void tooltip(Context& ui, std::string_view text);
/// A tooltip for the last item, disabled or not.
void tip(Context& ui, std::string_view text);
/// Once, at the end of each frame.
void draw_tooltip(Context& ui);

bool is_mouse_in(const Rect& rect);
/// Takes a strip of the full width out of the layout.
Rect take_strip(float height);

}  // namespace stonelens::ui
