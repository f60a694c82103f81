#include "programs/window/loop.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "platform/renderer.hpp"

namespace stonelens::programs {

using app::Clock;

std::optional<Seconds> Loop::step(const Screen& screen) {
  // Frames are cheap to build and costly to draw, so only the last of a burst is drawn.
  constexpr int kMostFramesPerDraw = 16;
  constexpr Seconds kAnimationFrame(0.1);
  constexpr Seconds kMotionFrame(0.008);
  const auto now = Clock::now();
  app_.tick(now);
  if (const Seconds pause = pause_for_answers(now); pause > Seconds::zero()) return pause;
  build_frame(screen);
  if (!gui_.wants_frame() || ++undrawn_frames_ == kMostFramesPerDraw) draw();

  if (gui_.wants_frame()) return Seconds::zero();
  if (gui_.is_moving()) return kMotionFrame;
  if (gui_.is_animated()) return kAnimationFrame;
  const app::Deadline deadline = app_.next_deadline();
  return deadline ? std::optional<Seconds>(*deadline - Clock::now()) : std::nullopt;
}

void Loop::build_frame(const Screen& screen) {
  const auto now = Clock::now();
  gui_.frame({static_cast<float>(screen.pixels.width), static_cast<float>(screen.pixels.height)},
             screen.scale,
             static_cast<float>(Seconds(now - std::exchange(last_frame_, now)).count()),
             screen.probe);
}

/// Most answers come before the screen's next refresh, and a frame without them would flicker.
Seconds Loop::pause_for_answers(Clock::time_point now) {
  constexpr std::chrono::milliseconds kMostPause(12);
  waiting_since_ = app_.is_waiting() ? waiting_since_.value_or(now) : app::Deadline();
  return waiting_since_ ? *waiting_since_ + kMostPause - now : Seconds::zero();
}

void Loop::draw() {
  undrawn_frames_ = 0;
  platform::Renderer::draw();
  const app::Document& document = app_.session().open.document();
  present_(fmt::format("{}{} - Stonelens", app_.session().files.has_unsaved_work() ? "*" : "",
                       document.title()));
}

std::string widget_map(const ui::Probe& probe) {
  std::string lines;
  for (const auto& [kind, entries] :
       {std::pair("control", &probe.controls), std::pair("text", &probe.texts)}) {
    for (ui::Probe::Entry entry : *entries) {
      std::ranges::replace(entry.name, '\n', ' ');
      lines += fmt::format("{}\t{:.0f}\t{:.0f}\t{}\n", kind, entry.rect.center().x,
                           entry.rect.center().y, entry.name);
    }
  }
  return lines;
}

}  // namespace stonelens::programs
