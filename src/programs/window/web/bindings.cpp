// What the page's script may call, as platform/web/page/program.d.ts describes it.

#include <emscripten/bind.h>

#include "app/edit/clipboard.hpp"
#include "app/settings/language.hpp"
#include "engine/bench.hpp"
#include "os/folders.hpp"
#include "platform/web/browser.hpp"
#include "programs/window/web/page.hpp"
#include "ui/actions.hpp"
#include "ui/compat.hpp"

namespace stonelens::programs {
namespace {

namespace event = ui::event;
using emscripten::val;

Page* open_page(const std::string& address) {
  platform::use_canvas();
  app::use_usual_language(os::config_dir());
  return new Page(address);
}

bool take_key(Page& page, const val& key) {
  const auto is = [&](const char* flag) { return key[flag].as<bool>(); };
  const auto text = [&](const char* field) { return key[field].as<std::string>(); };
  const bool down = text("type") == "keydown";
  ui::Chord chord{platform::key_named(text("key"), text("code")), is("ctrlKey") || is("metaKey"),
                  is("shiftKey"), is("altKey")};
  // The browser answers Ctrl+V with a paste. In a field Alt types, as on a Mac.
  const bool is_taken = ui::is_taken_from_browser(chord) &&
                        chord != ui::Chord{ui::key_for('V'), true} &&
                        !(chord.alt && ui::compat::caret());
  // Space is both a key and a text.
  if (down && !is_taken && chord.key != ui::Key::Space) chord.key = ui::Key::None;
  page.post(event::Keyboard{chord, down});
  // While Command is held, a Mac reports no key's release.
  if (down && is("metaKey")) page.post(event::Keyboard{chord, false});
  return is_taken;
}

void take_file(Page& page, const std::string& path, bool is_dropped) {
  page.post(is_dropped ? ui::Event(event::FileDropped{path}) : event::FilePicked{path});
}

void refuse_file(Page& page, const std::string& name) {
  page.session().services.tell(
      tr("Could not open {file}: it is a folder, cannot be read, or is larger than {limit} MiB.",
         "file"_a = name, "limit"_a = os::kMaxFileBytes >> 20U),
      app::Severity::Error);
}

void refuse_paste(Page& page) {
  page.session().services.tell(tr("The browser did not give the clipboard. Ctrl+V pastes."),
                               app::Severity::Warning);
}

void refuse_copy(Page& page) {
  page.session().services.tell(tr("Not copied: the browser keeps this page from the clipboard."),
                               app::Severity::Warning);
}

bool take_link(Page& page, const std::string& link) {
  const bool is_link = link.find('=') != std::string::npos;
  if (is_link) page.session().execute({app::open_link, link});
  return is_link;
}

/// As a job, so that it pays for its pauses as every search does.
void start_bench(Page& page, const val& report) {
  page.session().services.executor.post({.priority = app::Priority::Long, .run = [report] {
                                           const engine::BenchResult result = engine::run_bench();
                                           report(static_cast<double>(result.nodes),
                                                  static_cast<double>(result.time.count()) / 1000);
                                         }});
}

}  // namespace

EMSCRIPTEN_BINDINGS(stonelens) {
  emscripten::constant("mostFileBytes", os::kMaxFileBytes);
  emscripten::class_<Page>("Page")
      .constructor(open_page, emscripten::allow_raw_pointers())
      .function("resize", &Page::resize)
      .function("step", &Page::step)
      .function("catchUp", &Page::catch_up)
      .function("work", &Page::work)
      .function("hasWork", &Page::has_work)
      .function("keepEverything", &Page::keep_everything)
      .function("isKept", &Page::is_kept)
      .function(
          "restoreGraphics", +[](Page&) { platform::Renderer::upload_fonts(); })
      .function(
          "move", +[](Page& page, float x, float y) { page.post(event::MouseMoved{x, y}); })
      .function(
          "leave", +[](Page& page) { page.post(event::MouseLeft{}); })
      .function(
          "press",
          +[](Page& page, bool is_right, bool down) {
            page.post(
                event::Button{is_right ? ui::MouseButton::Right : ui::MouseButton::Left, down});
          })
      .function(
          "wheel", +[](Page& page, float right, float up) { page.post(event::Wheel{right, up}); })
      .function(
          "canSwipe", +[](Page&) { return ui::compat::can_scroll_hovered(); })
      .function(
          "swipe", +[](Page& page, float down) { page.post(event::Swiped{down}); })
      .function("key", take_key)
      .function(
          "type", +[](Page& page, unsigned code) { page.post(event::Text{code}); })
      .function("paste", &Page::paste)
      .function("refusePaste", refuse_paste)
      .function("refuseCopy", refuse_copy)
      .function(
          "takesSeveral", +[](Page& page) { return page.session().learn.shows_class(); })
      .function("takeFile", take_file)
      .function("refuseFile", refuse_file)
      .function("takeLink", take_link)
      .function("openHandout", &Page::open_handout)
      .function("widgets", &Page::widgets)
      .function("bench", start_bench);
}

}  // namespace stonelens::programs
