#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "print/font_finder.hpp"

namespace stonelens::ui {

using print::FontFile;
using print::Weight;

struct FileQuestion {
  std::string title;
  std::filesystem::path folder;
  /// The name to offer for a new file. Empty if a file is to be opened.
  std::string name;
};

struct FileAnswer {
  enum class Kind : std::uint8_t { Waiting, Picked, Cancelled, Unavailable };

  Kind kind = Kind::Waiting;
  std::filesystem::path path;
};

/// A file dialog of the system, which gives its answer so far. It closes when this is destroyed.
using SystemDialog = std::function<FileAnswer()>;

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
  /// Empty where there are no such dialogs.
  std::function<SystemDialog(const FileQuestion&)> ask_for_file;
};

}  // namespace stonelens::ui
