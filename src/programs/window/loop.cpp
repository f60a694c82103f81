#include "programs/window/loop.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/app.hpp"
#include "os/folders.hpp"
#include "os/interruption.hpp"
#include "platform/renderer.hpp"
#include "print/font_finder.hpp"
#include "ui/gui.hpp"

namespace stonelens::programs {
namespace {

using app::Clock;
using platform::Renderer;
using platform::Window;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kAnimationFrame(0.1);

app::Environment environment_for(Window& window, const Launch& launch) {
  std::error_code unknown;
  const auto here = std::filesystem::current_path(unknown);
  return {.config_dir = os::config_dir(),
          .state_dir = os::state_dir(),
          .examples_dir = os::examples_dir(),
          .start_dir = unknown ? os::home_dir() : here,
          .set_clipboard = [&window](const std::string& text) { window.set_clipboard(text); },
          .wake = Window::wake,
          .remembers = !launch.screenshot};
}

ImVec2 pixels(Size size) {
  return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

/// A line for each: "control" or "text", the center's x and y, and the name, separated by tabs.
void write_widget_map(const std::filesystem::path& path, const ui::Probe& probe) {
  std::string lines;
  for (const auto& [kind, entries] :
       {std::pair("control", &probe.controls), std::pair("text", &probe.texts)}) {
    for (ui::Probe::Entry entry : *entries) {
      std::ranges::replace(entry.name, '\n', ' ');
      lines += fmt::format("{}\t{:.0f}\t{:.0f}\t{}\n", kind, entry.rect.center().x,
                           entry.rect.center().y, entry.name);
    }
  }
  if (const auto written = os::write_file_atomically(path, lines); !written) {
    fmt::print(stderr, "stonelens: {}: {}\n", path.string(), written.error().message);
  }
}

Result<void> take_screenshot(app::App& app, ui::Gui& gui, Size size, float scale,
                             const std::filesystem::path& path) {
  app.finish_searches();
  for (bool waited = true; waited || gui.wants_frame(); app.settle()) {
    gui.frame(pixels(size), scale, static_cast<float>(kAnimationFrame.count()));
    waited = app.is_waiting();
  }
  const auto written = Renderer::draw_to_png(size).and_then(
      [&](const std::string& png) { return os::write_file_atomically(path, png); });
  if (!written) return fail(fmt::format("{}: {}", path.string(), written.error().message));
  return {};
}

/// The main loop's body, which never waits.
class Loop {
 public:
  Loop(app::App& app, ui::Gui& gui, Window& window, const Launch& launch)
      : app_(app), gui_(gui), window_(window), launch_(launch), size_(window.first_size()) {}

  /// Returns how long the caller may sleep if no event comes. Empty for ever.
  std::optional<Seconds> step() {
    // Frames are cheap to build and costly to draw, so only the last of a burst is drawn.
    constexpr int kMostFramesPerDraw = 16;
    const auto now = Clock::now();
    app_.tick(now);
    if (const Seconds pause = pause_for_answers(now); pause > Seconds::zero()) return pause;
    if (std::exchange(size_, window_.size()) != size_ && !launch_.window.size) remember_shape();
    gui_.frame(pixels(size_), window_.scale(),
               static_cast<float>(Seconds(now - std::exchange(last_frame_, now)).count()),
               launch_.widget_map ? &probe_ : nullptr);
    if (!gui_.wants_frame() || ++undrawn_frames_ == kMostFramesPerDraw) draw();

    if (gui_.wants_frame()) return Seconds::zero();
    if (gui_.is_animated()) return kAnimationFrame;
    const app::Deadline deadline = app_.next_deadline();
    return deadline ? std::optional<Seconds>(*deadline - Clock::now()) : std::nullopt;
  }

 private:
  /// Most answers come before the screen's next refresh, and a frame without them would flicker.
  Seconds pause_for_answers(Clock::time_point now) {
    constexpr std::chrono::milliseconds kMostPause(12);
    waiting_since_ = app_.is_waiting() ? waiting_since_.value_or(now) : app::Deadline();
    return waiting_since_ ? *waiting_since_ + kMostPause - now : Seconds::zero();
  }

  void remember_shape() {
    app::WindowShape& shape = app_.session().services.settings.window;
    shape.is_maximized = window_.is_maximized();
    if (!shape.is_maximized) shape.size = size_;
  }

  void draw() {
    undrawn_frames_ = 0;
    const app::Document& document = app_.session().open.document();
    window_.set_title(
        fmt::format("{}{} - Stonelens", document.is_modified() ? "*" : "", document.title()));
    Renderer::draw(size_);
    window_.present();
    if (launch_.widget_map) write_widget_map(*launch_.widget_map, probe_);
  }

  app::App& app_;
  ui::Gui& gui_;
  Window& window_;
  const Launch& launch_;
  Size size_;
  ui::Probe probe_;
  Clock::time_point last_frame_ = Clock::now();
  app::Deadline waiting_since_;
  int undrawn_frames_ = 0;
};

}  // namespace

Result<void> run_window(Window& window, Launch launch) {
  // It outlives the application, whose end writes the unsaved work.
  const os::Interruption ending(os::Interruption::By::AnyRequestToEnd);
  const std::stop_callback wake_to_end(ending.token(), Window::wake);
  const print::FontFinder fonts;
  app::App app(environment_for(window, launch), std::move(launch.start));
  app::Session& session = app.session();
  ui::Gui gui(session, {.find_font = [&](char32_t code,
                                         ui::Weight weight) { return fonts.find(code, weight); },
                        .read_clipboard = [&] { return window.clipboard(); },
                        .fonts_changed = Renderer::upload_fonts});
  const Renderer renderer;
  if (launch.analyze) session.execute({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
  if (launch.screenshot)
    return take_screenshot(app, gui, launch.window.size.value_or(window.size()), window.scale(),
                           *launch.screenshot);

  if (launch.large_file) session.execute({&app::Files::load, {*launch.large_file}});
  window.on_event([&](ui::Event event) { gui.post(std::move(event)); });
  Loop loop(app, gui, window, launch);
  for (auto sleep = loop.step(); !session.files.is_closed(); sleep = loop.step()) {
    // What was typed before a request to end is still taken.
    const bool is_ending = ending.token().stop_requested();
    Window::wait(is_ending ? Seconds::zero() : sleep);
    if (is_ending && !gui.has_events()) break;
  }
  return {};
}

}  // namespace stonelens::programs
