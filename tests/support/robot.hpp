#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/cases.hpp"
#include "support/test_app.hpp"
#include "ui/gui.hpp"

namespace stonelens::test {

/// Uses the interface by the names of its controls, with no display. Naming a control that is not
/// on screen throws.
class Robot : public TestApp {
 public:
  explicit Robot(std::optional<app::Document> start = {}, ImVec2 screen = {1280, 720},
                 float scale = 1, Threads threads = Threads::One);

  ui::Gui& gui() { return gui_; }
  const ui::Probe& probe() const { return probe_; }

  /// Builds frames until nothing changes any more.
  void look();
  /// Builds just the frames that the input takes, while background work goes on.
  void glance(std::chrono::milliseconds later);
  void hover(std::string_view control);
  void click(std::string_view control, ui::MouseButton button = ui::MouseButton::Left);
  void drag(std::string_view from, std::string_view to);
  void press(ui::Chord chord);
  void type(std::string_view text);
  void finish_searches();
  void wait(std::chrono::milliseconds time);

  ui::Rect place(std::string_view control) const;
  bool has(std::string_view control) const;
  /// All the text on screen, a line for each piece.
  std::string text() const;
  /// The controls and texts that do not fit.
  std::vector<std::string> clipped() const;

 private:
  ImVec2 screen_;
  float scale_;
  ui::Gui gui_;
  ui::Probe probe_;
};

constexpr ui::Chord ctrl(char letter) {
  return {ui::key_for(letter), true};
}

}  // namespace stonelens::test
