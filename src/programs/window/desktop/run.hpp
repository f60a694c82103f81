#pragma once

#include <filesystem>
#include <optional>

#include "app/files/loading.hpp"
#include "platform/desktop/window.hpp"

namespace stonelens::programs {

/// What the command line asks of the window.
struct Launch {
  platform::Window::Options window;
  std::optional<app::Loaded> start;
  /// A file so large that it should load in the window, with progress.
  std::optional<std::filesystem::path> large_file;
  std::optional<app::Workspace> workspace;
  std::optional<std::filesystem::path> screenshot;
  /// Kept up to date with the name and place of every control, for scripts that drive the window.
  std::optional<std::filesystem::path> widget_map;
  /// It is added to the settings, and shown.
  std::optional<std::filesystem::path> bot;
};

/// Runs until the user quits, or until the screenshot is written.
Result<void> run_window(platform::Window& window, Launch launch);

}  // namespace stonelens::programs
