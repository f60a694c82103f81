#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>

#include "app/work/fiber.hpp"
#include "base/result.hpp"
#include "print/raster/canvas.hpp"

namespace stonelens::app {

using Clock = std::chrono::steady_clock;
/// Empty for never.
using Deadline = std::optional<Clock::time_point>;

inline Deadline soonest(std::initializer_list<Deadline> deadlines) {
  return std::ranges::min(
      deadlines, {}, [](const Deadline& each) { return each.value_or(Clock::time_point::max()); });
}

/// Makes a web page that has this program, and these bytes as a file of this name.
using PageMaker = std::function<std::string(const std::string& name, const std::string& bytes)>;

/// What the application needs from the world around it. Tests bring their own.
struct Environment {
  std::filesystem::path config_dir;
  std::filesystem::path state_dir;
  std::filesystem::path examples_dir;
  std::filesystem::path start_dir;  ///< Where the file browser first opens.
  std::function<void(const std::string&)> set_clipboard = [](const std::string&) {};
  std::function<Result<void>(const print::Canvas&)> copy_picture = [](const print::Canvas&) {
    return Result<void>();
  };
  /// Called from any thread when background work has a result.
  std::function<void()> wake = [] {};
  /// False for a run that must leave no trace, such as a screenshot.
  bool remembers = true;
  bool has_threads = true;
  /// Without threads, it lets jobs take turns. Without either, each runs to its end.
  Fiber::Maker make_fiber;
  /// The address that links begin with.
  std::string page_address;
  /// Set only in a browser.
  PageMaker make_page;

  /// A page starts no programs, takes files from a picker and gives them as downloads. It can be
  /// reloaded at any moment, and cannot tell whether another tab is still open.
  bool is_browser() const { return make_page != nullptr; }
};

}  // namespace stonelens::app
