#pragma once

#include <optional>
#include <vector>

#include "ui/input.hpp"
#include "ui/probe.hpp"

namespace stonelens::ui {

/// Lets the keyboard stand in for the mouse on the panels and in dialogs. It walks the controls
/// that the last frame recorded and points at one, so previews and tips work as they do on hover.
class KeyPointer {
 public:
  /// The events that the key stands for, or nothing if it keeps its usual meaning.
  std::optional<std::vector<Event>> translate(const Chord& chord, const Probe& shown);

  /// The control that it points at, wherever that is now.
  std::optional<Rect> target(const Probe& shown) const;
  /// As it was when the ring reached it.
  const std::optional<Probe::Entry>& control() const { return control_; }
  bool is_shown() const { return control_.has_value(); }
  void leave() { control_.reset(); }

 private:
  std::vector<Event> point_at(const Probe::Entry& control);
  /// A text field takes the keyboard as it is reached.
  std::vector<Event> move_to(const Probe::Entry& control);
  const Probe::Entry* find(const Probe& shown) const;

  std::optional<Probe::Entry> control_;
};

}  // namespace stonelens::ui
