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
  /// Empty if the system must be asked first; Ctrl+V then comes with its answer.
  std::function<std::optional<std::string>()> read_clipboard;
  /// The font atlas has changed, and its texture must be made again.
  std::function<void()> fonts_changed = [] {};
  /// Opens the system's own picker, where that is the only way to a file.
  std::function<void()> pick_file;
};

}  // namespace stonelens::ui
