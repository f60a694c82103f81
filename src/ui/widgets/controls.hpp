#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/context.hpp"

/// Icons, buttons and choosers. A control records its name and rectangle in the probe.
namespace stonelens::ui {

enum class Icon : std::uint8_t {
  First,
  Previous,
  Next,
  Last,
  Play,
  Pause,
  Close,
  Expand,
  Folder,
  Rotate,
  Mirror
};

/// Drawn from lines, so they are sharp at any scale and need no font.
void draw_icon(ImDrawList& draw, Icon icon, ImVec2 center, float radius, Color color);

struct ButtonStyle {
  bool enabled = true;
  bool primary = false;
  bool on = false;    ///< A toggle that is down.
  bool flat = false;  ///< No fill unless it is hovered or on.
  Font font = Font::Body;
  Color color = 0;
  std::string_view tip;
};

float button_width(Context& ui, std::string_view text, Font font = Font::Body);
bool button(Context& ui, const Label& label, const ButtonStyle& style = {});
bool icon_button(Context& ui, const Label& label, Icon icon, const ButtonStyle& style = {});
bool checkbox(Context& ui, const Label& label, bool& value);

/// Buttons of which one is down. Returns the one that was clicked. They are named "name: option".
std::optional<std::size_t> segmented(Context& ui, std::string_view name,
                                     const std::vector<Label>& options, std::size_t selected,
                                     Font font = Font::Body);

/// A panel's pages, as its title. Returns the one that was clicked.
std::optional<std::size_t> tabs(Context& ui, const std::vector<Label>& pages, std::size_t selected);

struct Choice {
  Label label;
  std::string tip;
};

/// Wide enough for every choice.
float dropdown_width(Context& ui, const std::vector<Choice>& choices);

/// Returns the choice that was picked. They are named "name: choice".
std::optional<std::size_t> dropdown(Context& ui, std::string_view name,
                                    const std::vector<Choice>& choices, std::size_t selected,
                                    float width);

/// A slider over whole numbers with a text on it. Returns the new value.
std::optional<int> scrubber(Context& ui, std::string_view name, std::string_view text, int value,
                            int last, float width);

/// Across the whole width.
void progress_bar(Context& ui, int done, int total, std::string_view text);

/// At scale 1.
inline constexpr float kMenuItemHeight = 20;

bool menu_item(Context& ui, const Label& label, std::string_view shortcut = {},
               bool checked = false, bool enabled = true);
bool begin_menu(Context& ui, const Label& label, bool enabled = true);

/// Puts the next item on the same line if this much width is left, and else on a new one.
void same_line_if_room(float width);
/// Continues the line so that an item of this width ends at the right edge.
void same_line_at_right(float width);

/// Keeps the ImGui ids of a scope apart.
class IdScope {
 public:
  explicit IdScope(std::string_view name) {
    ImGui::PushID(std::to_address(name.begin()), std::to_address(name.end()));
  }
  explicit IdScope(int number) { ImGui::PushID(number); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
  ~IdScope() { ImGui::PopID(); }
};

}  // namespace stonelens::ui
