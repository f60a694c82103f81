#pragma once

#include <optional>
#include <string>

#include "platform/renderer.hpp"
#include "print/font_finder.hpp"
#include "programs/window/loop.hpp"

namespace stonelens::programs {

/// The window in a browser. It starts with what was open last.
class Page {
 public:
  /// With the page's own address, less any link.
  explicit Page(const std::string& address);

  app::Session& session() { return app_.session(); }
  void resize(int width, int height, float scale) { screen_ = {{width, height}, scale}; }
  void post(ui::Event event) { gui_.post(std::move(event)); }
  void paste(std::string text);
  /// Shows the study that the page was saved with.
  void open_handout(const std::string& file);

  /// Returns how many milliseconds the caller may sleep, or -1 for ever.
  double step();
  /// Takes the events at once, since a browser allows some things only during a click or a key.
  void catch_up();
  /// These two run fibers, after which the page gets no result, so it asks the next two.
  void work();
  void keep_everything();
  bool has_work() const { return has_work_; }
  /// Whether no unsaved work would be lost if the page ended now.
  bool is_kept() { return app_.is_kept(); }
  std::string widgets();

 private:
  std::optional<std::string> read_clipboard();
  void take_events();

  print::FontFinder fonts_;
  app::App app_;
  ui::Gui gui_;
  platform::Renderer renderer_;
  Loop loop_;
  Screen screen_;
  /// A browser gives the clipboard's text only with a paste.
  std::optional<std::string> pasted_;
  bool has_work_ = true;
};

}  // namespace stonelens::programs
