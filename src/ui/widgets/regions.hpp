#pragma once

#include <string_view>

#include "ui/context.hpp"

namespace stonelens::ui {

/// A child window for the length of a scope. It scrolls if its content is too tall.
class Region {
 public:
  /// At the layout's cursor. A negative size leaves that much room.
  Region(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0);
  Region(const char* id, const Rect& rect, ImGuiWindowFlags flags = 0);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region() { ImGui::EndChild(); }
};

inline constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Draws a panel's card and returns the room inside it.
Rect draw_card(Context& ui, const Rect& rect);

/// A panel's name, as the first item of its first line.
void panel_title(Context& ui, std::string_view title, std::string_view help);

enum class Axis : std::uint8_t { Horizontal, Vertical };

/// Divides an area in two along an axis, with a gap that can be dragged. `share` is the first
/// part's; the area keeps the second part.
Rect split(Context& ui, const char* name, Rect& area, Axis axis, float app::Layout::* field,
           float share, float smallest);

}  // namespace stonelens::ui
