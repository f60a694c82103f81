#pragma once

#include <functional>
#include <optional>
#include <string>

#include "print/font_finder.hpp"

namespace stonelens::ui {

using print::FontFile;
using print::Weight;

/// What the interface needs from the window system.
struct Host {
  /// The preferred font that has the character.
  std::function<std::optional<FontFile>(char32_t, Weight)> find_font;
  std::function<std::string()> read_clipboard;
  /// The font atlas has changed, and its texture must be made again.
  std::function<void()> fonts_changed = [] {};
};

}  // namespace stonelens::ui
