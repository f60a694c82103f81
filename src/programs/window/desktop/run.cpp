#include "programs/window/desktop/run.hpp"

#include <fmt/core.h>

#include "os/folders.hpp"
#include "os/interruption.hpp"
#include "platform/desktop/screenshot.hpp"
#include "platform/desktop/services.hpp"
#include "platform/renderer.hpp"
#include "print/font_finder.hpp"
#include "programs/window/loop.hpp"

namespace stonelens::programs {
namespace {

using platform::Window;

app::Environment environment_for(Window& window, const Launch& launch) {
  std::error_code unknown;
  const auto here = std::filesystem::current_path(unknown);
  return {.config_dir = os::config_dir(),
          .state_dir = os::state_dir(),
          .examples_dir = os::examples_dir(),
          .start_dir = unknown ? os::home_dir() : here,
          .set_clipboard = [&window](const std::string& text) { window.set_clipboard(text); },
          .copy_picture = platform::copy_picture,
          .wake = Window::wake,
          .remembers = !launch.screenshot,
          .page_address = STONELENS_PAGE_URL};
}

void write_widget_map(const std::filesystem::path& path, const ui::Probe& probe) {
  if (const auto written = os::write_file_atomically(path, widget_map(probe)); !written)
    fmt::print(stderr, "stonelens: {}: {}\n", path.string(), written.error().message);
}

Result<void> take_screenshot(app::App& app, ui::Gui& gui, Size size, float scale,
                             const std::filesystem::path& path) {
  constexpr float kFrameSeconds = 0.1F;
  app.finish_searches();
  for (bool waited = true; waited || gui.wants_frame(); app.settle()) {
    gui.frame({static_cast<float>(size.width), static_cast<float>(size.height)}, scale,
              kFrameSeconds);
    waited = app.is_waiting();
  }
  const auto written = platform::draw_to_png(size).and_then(
      [&](const std::string& png) { return os::write_file_atomically(path, png); });
  if (!written) return fail(fmt::format("{}: {}", path.string(), written.error().message));
  return {};
}

void remember_shape(app::WindowShape& shape, const Window& window) {
  shape.is_maximized = window.is_maximized();
  if (!shape.is_maximized) shape.size = window.size();
}

}  // namespace

Result<void> run_window(Window& window, Launch launch) {
  // It outlives the application, whose end writes the unsaved work.
  const os::Interruption ending(os::Interruption::By::AnyRequestToEnd);
  const std::stop_callback wake_to_end(ending.token(), Window::wake);
  const print::FontFinder fonts;
  app::App app(environment_for(window, launch), std::move(launch.start), app::Clock::now(),
               launch.workspace);
  ui::Gui gui(app.tabs(), {.find_font = [&](char32_t code,
                                            ui::Weight weight) { return fonts.find(code, weight); },
                           .read_clipboard = [&] { return window.clipboard(); },
                           .fonts_changed = platform::Renderer::upload_fonts,
                           // A script can find the controls only of our own dialogs.
                           .ask_for_file = launch.widget_map ? nullptr : platform::ask_for_file});
  const platform::Renderer renderer;

  if (launch.bot) app.session().execute({&app::Bots::add, *launch.bot});
  if (launch.screenshot)
    return take_screenshot(app, gui, launch.window.size.value_or(window.size()), window.scale(),
                           *launch.screenshot);

  if (launch.large_file) app.session().execute({&app::Files::load, {*launch.large_file}});
  window.on_event([&](ui::Event event) { gui.post(std::move(event)); });
  ui::Probe probe;
  Loop loop(app, gui, [&](const std::string& title) {
    window.set_title(title);
    window.present();
    if (launch.widget_map) write_widget_map(*launch.widget_map, probe);
  });
  Size size = window.first_size();
  const auto step = [&] {
    if (std::exchange(size, window.size()) != size && !launch.window.size)
      remember_shape(app.session().services.settings.window, window);
    return loop.step({size, window.scale(), launch.widget_map ? &probe : nullptr});
  };
  for (auto sleep = step(); !app.tabs().is_closed(); sleep = step()) {
    // What was typed before a request to end is still taken.
    const bool is_ending = ending.token().stop_requested();
    Window::wait(is_ending ? Seconds::zero() : sleep);
    if (is_ending && !gui.has_events()) break;
  }
  return {};
}

}  // namespace stonelens::programs
