#include "programs/window/session.hpp"

#include <algorithm>
#include <thread>

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "app/app.hpp"
#include "app/file_commands.hpp"
#include "app/view_commands.hpp"
#include "os/folders.hpp"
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

app::Environment environment_for(Window& window, const Session& session) {
  std::error_code unknown;
  const auto here = std::filesystem::current_path(unknown);
  return {.config_dir = os::config_dir(),
          .state_dir = os::state_dir(),
          .examples_dir = os::examples_dir(),
          .start_dir = unknown ? os::home_dir() : here,
          .set_clipboard = [&window](const std::string& text) { window.set_clipboard(text); },
          .wake = Window::wake,
          .remembers = !session.screenshot};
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
  do {
    gui.frame(pixels(size), scale, static_cast<float>(kAnimationFrame.count()));
    app.settle();
  } while (gui.wants_frame() || gui.is_waiting());
  const auto written = Renderer::draw_to_png(size).and_then(
      [&](const std::string& png) { return os::write_file_atomically(path, png); });
  if (!written) return fail(fmt::format("{}: {}", path.string(), written.error().message));
  return {};
}

std::optional<Seconds> time_to_sleep(const app::App& app, const ui::Gui& gui) {
  if (gui.wants_frame()) return Seconds::zero();
  if (gui.is_animated()) return kAnimationFrame;
  const auto deadline = app.next_deadline();
  return deadline ? std::optional<Seconds>(*deadline - Clock::now()) : std::nullopt;
}

void remember_shape(app::App& app, const Window& window) {
  app::Settings settings = app.state().settings;
  settings.window.is_maximized = window.is_maximized();
  if (!settings.window.is_maximized) settings.window.size = window.size();
  app.execute(app::cmd::SetSettings{std::move(settings)});
}

void run_window(app::App& app, ui::Gui& gui, Window& window, const Session& session) {
  // Frames are cheap to build and costly to draw, so only the last of a burst is drawn.
  constexpr int kMostFramesPerDraw = 16;
  const auto& widget_map = session.widget_map;
  ui::Probe probe;
  Size size = window.first_size();
  auto last_frame = Clock::now();
  while (!app.state().quit) {
    const Size last_size = std::exchange(size, window.size());
    for (int built = 0;
         built == 0 || (built < kMostFramesPerDraw && gui.wants_frame() && !app.state().quit);
         ++built) {
      const auto now = Clock::now();
      app.tick(now);
      gui.frame(pixels(size), window.scale(),
                static_cast<float>(Seconds(now - std::exchange(last_frame, now)).count()),
                widget_map ? &probe : nullptr);
    }
    if (size != last_size && !session.window.size) remember_shape(app, window);
    const app::Document& document = app.state().document;
    window.set_title(
        fmt::format("{}{} - Stonelens", document.is_modified() ? "*" : "", document.title()));
    Renderer::draw(size);
    window.present();
    if (widget_map) write_widget_map(*widget_map, probe);
    if (!app.state().quit) Window::wait(time_to_sleep(app, gui));
  }
}

}  // namespace

Result<void> run_session(Window& window, Session session) {
  const print::FontFinder fonts;
  app::App app(environment_for(window, session), std::move(session.start));
  ui::Gui gui(
      app, {.find_font = [&](char32_t code, ui::Weight weight) { return fonts.find(code, weight); },
            .read_clipboard = [&] { return window.clipboard(); },
            .fonts_changed = Renderer::upload_fonts});
  const Renderer renderer;
  if (session.analyze) app.execute(app::cmd::SetWorkspace{app::Workspace::Analyze});
  if (session.screenshot)
    return take_screenshot(app, gui, session.window.size.value_or(window.size()), window.scale(),
                           *session.screenshot);

  if (session.large_file) app.execute(app::cmd::Open{*session.large_file});
  window.on_event([&](ui::Event event) { gui.post(std::move(event)); });
  run_window(app, gui, window, session);
  return {};
}

}  // namespace stonelens::programs
