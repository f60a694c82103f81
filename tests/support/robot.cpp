#include "support/robot.hpp"

#include <ranges>
#include <stdexcept>

#include "base/utf8.hpp"
#include "print/font_finder.hpp"

namespace stonelens::test {
namespace {

namespace event = ui::event;

/// Long enough that two clicks are no double click.
constexpr float kFrameSeconds = 0.1F;

std::optional<ui::FontFile> find_font(char32_t code, ui::Weight weight) {
  static const print::FontFinder kFonts;
  return kFonts.find(code, weight);
}

}  // namespace

Robot::Robot(std::optional<app::Document> start, ImVec2 screen, float scale, Threads threads)
    : TestApp(std::move(start), threads),
      screen_(screen),
      scale_(scale),
      gui_(app().tabs(), {find_font, [this] { return clipboard(); }}) {
  look();
}

void Robot::look() {
  int frames_after_waiting = 2;
  const auto deadline = app::Clock::now() + std::chrono::minutes(1);
  while (gui_.wants_frame() || frames_after_waiting-- > 0) {
    if (app::Clock::now() > deadline) throw std::runtime_error("the window never comes to rest");
    gui_.frame(screen_, scale_, kFrameSeconds, &probe_);
    if (app().is_waiting()) frames_after_waiting = 2;
    app().settle();
  }
}

void Robot::glance(std::chrono::milliseconds later) {
  skip_time(later);
  do {
    gui_.frame(screen_, scale_, kFrameSeconds, &probe_);
  } while (gui_.has_events());
}

ui::Rect Robot::place(std::string_view control) const {
  // The last one is on top.
  for (const ui::Probe::Entry& entry : std::views::reverse(probe_.controls)) {
    if (entry.name == control) return entry.rect;
  }
  throw std::runtime_error("no control is named \"" + std::string(control) +
                           "\"; the screen says:\n" + text());
}

bool Robot::has(std::string_view control) const {
  return std::ranges::count(probe_.controls, control, &ui::Probe::Entry::name) > 0;
}

void Robot::hover(std::string_view control) {
  const ImVec2 center = place(control).center();
  gui_.post(event::MouseMoved{center.x, center.y});
  look();
}

void Robot::click(std::string_view control, ui::MouseButton button) {
  hover(control);
  gui_.post(event::Button{button, true});
  gui_.post(event::Button{button, false});
  look();
}

void Robot::drag(std::string_view from, std::string_view to) {
  hover(from);
  gui_.post(event::Button{ui::MouseButton::Left, true});
  hover(to);
  gui_.post(event::Button{ui::MouseButton::Left, false});
  look();
}

void Robot::press(ui::Chord chord) {
  gui_.post(event::Keyboard{chord, true});
  gui_.post(event::Keyboard{{chord.key}, false});
  look();
}

void Robot::type(std::string_view text) {
  utf8::for_each(text,
                 [&](char32_t code, std::string_view /*bytes*/) { gui_.post(event::Text{code}); });
  look();
}

void Robot::finish_searches() {
  app().finish_searches();
  look();
}

void Robot::wait(std::chrono::milliseconds time) {
  pass_time(time);
  look();
}

std::string Robot::text() const {
  std::string all;
  for (const ui::Probe::Entry& entry : probe_.texts) all += entry.name + "\n";
  return all;
}

std::vector<std::string> Robot::clipped() const {
  std::vector<std::string> names;
  for (const auto* entries : {&probe_.controls, &probe_.texts}) {
    for (const ui::Probe::Entry& entry : *entries) {
      // The tree scrolls sideways, so its ends are cut by design.
      if (!entry.name.starts_with("Node ") && (entry.cut || entry.rect.max.x > screen_.x + 1))
        names.push_back(entry.name);
    }
  }
  return names;
}

}  // namespace stonelens::test
