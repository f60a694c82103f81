#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

namespace stonelens::app {

using Clock = std::chrono::steady_clock;

/// What the application needs from the world around it. Tests bring their own.
struct Environment {
  std::filesystem::path config_dir;
  std::filesystem::path state_dir;
  std::filesystem::path examples_dir;
  std::filesystem::path start_dir;  ///< Where the file browser first opens.
  std::function<void(const std::string&)> set_clipboard = [](const std::string&) {};
  /// Called from any thread when background work has a result.
  std::function<void()> wake = [] {};
  /// False for a run that must leave no trace, such as a screenshot.
  bool remembers = true;
};

}  // namespace stonelens::app
