#pragma once

namespace stonelens::platform {

/// How the desktops differ.
struct Habits {
  /// Shortcuts go with Command, in place of Ctrl.
  bool has_command_key = false;
  /// Otherwise we see to it that a new window has the right size and is on the screen.
  bool places_windows = false;
  /// If set, it is to be called before any thread starts.
  void (*tune_allocator)() = nullptr;
};

extern const Habits kHabits;

}  // namespace stonelens::platform
