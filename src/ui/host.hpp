#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace stonelens::ui {

enum class Weight : std::uint8_t { Regular, Bold };

struct FontFile {
  std::filesystem::path path;
  int face = 0;

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// What the interface needs from the window system.
struct Host {
  /// The preferred font that has the character.
  std::function<std::optional<FontFile>(char32_t, Weight)> find_font;
  std::function<std::string()> read_clipboard;
  /// The font atlas has changed, and its texture must be made again.
  std::function<void()> fonts_changed = [] {};
};

}  // namespace stonelens::ui
