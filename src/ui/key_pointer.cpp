#include "ui/key_pointer.hpp"

#include <cfloat>

namespace stonelens::ui {
namespace {

using Entry = Probe::Entry;

/// A splitter does nothing on a click.
std::vector<const Entry*> reachable(const Probe& shown) {
  std::vector<const Entry*> controls;
  for (std::size_t i = shown.first_panel_control; i < shown.controls.size(); ++i) {
    const Entry& control = shown.controls[i];
    const bool is_alias =
        !controls.empty() && length(controls.back()->rect.center() - control.rect.center()) == 0;
    if (!is_alias && !control.name.ends_with("splitter")) controls.push_back(&control);
  }
  return controls;
}

std::optional<ImVec2> heading_of(Key key) {
  switch (key) {
    case Key::Left: return ImVec2(-1, 0);
    case Key::Right: return ImVec2(1, 0);
    case Key::Up: return ImVec2(0, -1);
    case Key::Down: return ImVec2(0, 1);
    default: return std::nullopt;
  }
}

/// The nearest control that way. A step to the side counts for more than one ahead.
const Entry* neighbor(const std::vector<const Entry*>& controls, const Rect& from, ImVec2 heading) {
  const Entry* best = nullptr;
  float least = FLT_MAX;
  for (const Entry* control : controls) {
    const Rect& to = control->rect;
    const ImVec2 offset = to.center() - from.center();
    const ImVec2 gap(std::max(to.min.x - from.max.x, from.min.x - to.max.x),
                     std::max(to.min.y - from.max.y, from.min.y - to.max.y));
    const auto [ahead, aside] = heading.x == 0 ? std::pair(gap.y, gap.x) : std::pair(gap.x, gap.y);
    const float cost = ahead + (4 * std::max(0.0F, aside + 1)) + (length(offset) / 100);
    if (ahead < -1 || (offset.x * heading.x) + (offset.y * heading.y) <= 0 || cost >= least)
      continue;
    best = control;
    least = cost;
  }
  return best;
}

/// Up and Down have no use in a field of one line.
bool leaves_field(Key key, const Entry& field) {
  return (key == Key::Up || key == Key::Down) && field.rect.height() < 2 * ImGui::GetFrameHeight();
}

}  // namespace

/// The field that is being typed in, if any. A control can move or change its name between frames;
/// it is then the one nearest to where it was.
const Entry* KeyPointer::find(const Probe& shown) const {
  const std::vector<const Entry*> controls = reachable(shown);
  const auto typed_in = std::ranges::find(controls, Probe::Kind::ActiveField, &Entry::kind);
  if (typed_in != controls.end()) return *typed_in;
  if (!control_ || controls.empty()) return nullptr;
  return *std::ranges::min_element(controls, {}, [&](const Entry* control) {
    return std::pair(control->name != control_->name,
                     length(control->rect.center() - control_->rect.center()));
  });
}

std::optional<Rect> KeyPointer::target(const Probe& shown) const {
  const Entry* control = control_ ? find(shown) : nullptr;
  return control == nullptr ? std::nullopt : std::optional(control->rect);
}

std::vector<Event> KeyPointer::point_at(const Entry& control) {
  control_ = control;
  return {event::Pointed{control.rect.center().x, control.rect.center().y}};
}

std::vector<Event> KeyPointer::move_to(const Entry& control) {
  std::vector<Event> events = point_at(control);
  if (control.kind != Probe::Kind::ActiveField)
    events.emplace_back(event::Focused{control.kind == Probe::Kind::Field ? control.name : ""});
  return events;
}

std::optional<std::vector<Event>> KeyPointer::translate(const Chord& chord, const Probe& shown) {
  if (chord.ctrl || (chord.key != Key::Tab && !control_)) return std::nullopt;
  const std::vector<const Entry*> controls = reachable(shown);
  if (controls.empty()) return std::nullopt;
  const Entry* present = find(shown);
  if (chord.key == Key::Tab) {
    const auto count = std::ssize(controls);
    const auto from = std::ranges::find(controls, present) - controls.begin();
    const auto forward = present == nullptr ? 0 : from + 1;
    return move_to(*controls[(chord.shift ? from + count - 1 : forward) % count]);
  }
  if (present->kind == Probe::Kind::ActiveField) {
    control_ = *present;
    if (!leaves_field(chord.key, *present)) return std::nullopt;
  }
  if (const auto heading = heading_of(chord.key)) {
    const Entry* next = neighbor(controls, present->rect, *heading);
    return move_to(next == nullptr ? *present : *next);
  }
  constexpr float kPage = 2;
  std::vector<Event> events = point_at(*present);
  if (chord.key == Key::Enter) {
    const MouseButton button = chord.shift ? MouseButton::Right : MouseButton::Left;
    events.insert(events.end(), {event::Button{button, true}, event::Button{button, false}});
  } else if (chord.key == Key::PageUp || chord.key == Key::PageDown) {
    events.emplace_back(event::Wheel{0, chord.key == Key::PageUp ? kPage : -kPage});
  } else if (chord.key == Key::Escape) {
    leave();
    events = {event::MouseLeft{}};
  } else {
    return std::nullopt;
  }
  return events;
}

}  // namespace stonelens::ui
