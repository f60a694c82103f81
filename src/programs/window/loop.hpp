#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "ui/gui.hpp"

namespace stonelens::programs {

using Seconds = std::chrono::duration<double>;

/// What a frame is built for.
struct Screen {
  Size pixels;
  float scale = 1;
  /// If given, it gets every control and text.
  ui::Probe* probe = nullptr;
};

/// The main loop's body, which never waits. The desktop loops over it, and a browser calls it.
class Loop {
 public:
  /// `present` shows what was drawn, in a window with this title.
  Loop(app::App& app, ui::Gui& gui, std::function<void(const std::string&)> present)
      : app_(app), gui_(gui), present_(std::move(present)) {}

  /// Returns how long the caller may sleep if no event comes. Empty for ever.
  std::optional<Seconds> step(const Screen& screen);
  /// Takes the next event, and draws nothing.
  void build_frame(const Screen& screen);

 private:
  Seconds pause_for_answers(app::Clock::time_point now);
  void draw();

  app::App& app_;
  ui::Gui& gui_;
  std::function<void(const std::string&)> present_;
  app::Clock::time_point last_frame_ = app::Clock::now();
  app::Deadline waiting_since_;
  int undrawn_frames_ = 0;
};

/// A line for each: "control" or "text", the center's x and y, and the name, separated by tabs.
std::string widget_map(const ui::Probe& probe);

}  // namespace stonelens::programs
