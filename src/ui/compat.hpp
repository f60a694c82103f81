#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <imgui.h>

#include "ui/input.hpp"
#include "ui/rect.hpp"

/// Everything that differs between Dear ImGui 1.86 and 1.92. Nothing else tests the version.
namespace stonelens::ui::compat {

using ClipboardReader = const char* (*)(void* user);
using ClipboardWriter = void (*)(void* user, const char* text);

void set_up(void* user, ClipboardReader read, ClipboardWriter write);

void move_mouse(ImVec2 position);
void set_button(MouseButton button, bool down);
void turn_wheel(float right, float up);
void set_key(const Chord& chord, bool down);
/// Whether the panel under the mouse, or one around it, has more than fits its height.
bool can_scroll_hovered();
/// Scrolls the innermost of those that can still move that way.
void scroll_hovered(float down);
/// Where the next character will appear. Empty unless a text field has the keyboard.
std::optional<ImVec2> caret();
/// Takes the keyboard from a text field. Only ImGui's internals can.
void leave_field();
/// The frame around the item that ImGui's own keys are on.
void show_focus(bool shown);

/// Ends the frame. Unlike `ImGui::Render`, it allows a text of more than 16,384 glyphs in one call,
/// as ImGui's own fields make.
void render();

/// ImGui keeps no copy of the bytes.
ImFont* add_font(std::string& bytes, float size, ImFontConfig config, const ImWchar* ranges);
/// Builds the atlas where ImGui does not do so by itself. Returns false if it is larger than a
/// texture can safely be.
bool finish_fonts();
/// If the font has the other glyph.
void draw_as(ImFont& font, ImWchar character, ImWchar other);
void push_font(ImFont* font, float size);

void stroke_path(ImDrawList& draw, ImU32 color, float thickness, bool closed = false);
void stroke_rect(ImDrawList& draw, const Rect& rect, ImU32 color, float rounding, float thickness);

/// A child window whose items the keyboard reaches as if they were its parent's.
void begin_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);
/// Scrolls the present window and those around it, so that what lies beyond the rectangle shows
/// too.
void scroll_around(Rect rect);
void set_focus_color(ImGuiStyle& style, ImVec4 color);

}  // namespace stonelens::ui::compat
