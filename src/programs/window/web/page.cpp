#include "programs/window/web/page.hpp"

#include "os/folders.hpp"
#include "os/web/host.hpp"
#include "platform/web/browser.hpp"
#include "platform/web/fiber.hpp"
#include "print/raster/png_file.hpp"
#include "ui/compat.hpp"

namespace stonelens::programs {
namespace {

using namespace std::chrono_literals;
using os::host;

app::Environment page_environment(const std::string& address) {
  // The address of a file on this computer is of no use on another.
  const auto published = std::string_view(STONELENS_PAGE_URL);
  const bool is_own = address.starts_with("http") || published.empty();
  return {.config_dir = os::config_dir(),
          .state_dir = os::state_dir(),
          .examples_dir = os::examples_dir(),
          .start_dir = os::home_dir(),
          .set_clipboard = [](const std::string& text) { host().call<void>("copy", text); },
          .copy_picture =
              [](const print::Canvas& canvas) {
                return print::encode_png(canvas).map([](const std::string& png) {
                  const std::vector<unsigned char> bytes(png.begin(), png.end());
                  host().call<void>("copyPicture",
                                    emscripten::typed_memory_view(bytes.size(), bytes.data()));
                });
              },
          .wake = [] { host().call<void>("wake"); },
          .has_threads = false,
          .make_fiber = platform::make_fiber,
          .page_address = is_own ? address : std::string(published),
          .make_page =
              [](const std::string& name, const std::string& bytes) {
                return host().call<std::string>("pageWith", name, bytes);
              }};
}

void place_caret() {
  const std::optional<ImVec2> caret = ui::compat::caret();
  host().call<void>("placeCaret", caret.has_value(), caret ? caret->x : 0, caret ? caret->y : 0);
}

void present(const std::string& title) {
  host().call<void>("present", title, std::string(platform::cursor_name()));
  place_caret();
}

}  // namespace

Page::Page(const std::string& address)
    : app_(page_environment(address)),
      gui_(app_.tabs(),
           {.find_font = [this](char32_t code,
                                ui::Weight weight) { return fonts_.find(code, weight); },
            .read_clipboard = [this] { return read_clipboard(); },
            .fonts_changed = platform::Renderer::upload_fonts,
            .pick_file = [this] { host().call<void>("pickFile", session().learn.shows_class()); }}),
      loop_(app_, gui_, present) {}

std::optional<std::string> Page::read_clipboard() {
  if (!pasted_) host().call<void>("askForPaste");
  return pasted_;
}

void Page::paste(std::string text) {
  pasted_ = std::move(text);
  post(ui::event::Keyboard{{ui::key_for('V'), true}, true});
  post(ui::event::Keyboard{{ui::key_for('V')}, false});
  take_events();
  pasted_.reset();
}

void Page::open_handout(const std::string& file) {
  auto loaded = app::load_file(file, {});
  if (!loaded) {
    // Which says why.
    session().execute({&app::Files::load, {file}});
    return;
  }
  loaded->workspace = app::Workspace::Explain;
  session().files.show(std::move(*loaded));
}

double Page::step() {
  const app::Clock::time_point end = app::Clock::now() + 12ms;
  std::optional<Seconds> sleep = loop_.step(screen_);
  while (sleep == Seconds::zero() && app::Clock::now() < end) sleep = loop_.step(screen_);
  return sleep ? std::max(0.0, std::chrono::duration<double, std::milli>(*sleep).count()) : -1;
}

void Page::catch_up() {
  const app::Clock::time_point end = app::Clock::now() + 25ms;
  app_.tick(app::Clock::now());
  while (gui_.wants_frame() && app::Clock::now() < end) loop_.build_frame(screen_);
  place_caret();
}

void Page::take_events() {
  while (gui_.has_events()) loop_.build_frame(screen_);
}

void Page::work() {
  has_work_ = app_.session().services.executor.work_for(8ms);
}

void Page::keep_everything() {
  take_events();
  app_.keep_everything(500ms);
}

std::string Page::widgets() {
  ui::Probe probe;
  take_events();
  loop_.build_frame({screen_.pixels, screen_.scale, &probe});
  return widget_map(probe);
}

}  // namespace stonelens::programs
