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

/// At the end of the scrolling part of the panel in `area`: asks for the height at which it would
/// not scroll.
void fit_to_content(Context& ui, PanelId panel, const Rect& area);

/// As large as fits, in rows that scroll if even the smallest cards do not. `caption` is the height
/// that a card has below its square picture.
void draw_card_grid(Context& ui, std::size_t count, float smallest, float caption,
                    const std::function<void(std::size_t, const Rect&)>& draw);

/// A card that can be clicked. The caller draws on it.
bool card_button(Context& ui, std::string_view name, const Rect& rect, bool is_selected = false);

/// A panel's name, as the first item of its first line.
void panel_title(Context& ui, std::string_view title, std::string_view help);

enum class Axis : std::uint8_t { Horizontal, Vertical };

/// Divides an area in two along an axis, with a gap that can be dragged. `share` is the first
/// part's; the area keeps the second part.
Rect split(Context& ui, const char* name, Rect& area, Axis axis, float app::Layout::* field,
           float share, float smallest);

}  // namespace stonelens::ui
