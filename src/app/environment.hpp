#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>

namespace stonelens::app {

using Clock = std::chrono::steady_clock;
/// Empty for never.
using Deadline = std::optional<Clock::time_point>;

inline Deadline soonest(std::initializer_list<Deadline> deadlines) {
  return std::ranges::min(
      deadlines, {}, [](const Deadline& each) { return each.value_or(Clock::time_point::max()); });
}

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
  bool has_threads = true;
};

}  // namespace stonelens::app
