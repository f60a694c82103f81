#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

/// Input as the window system reports it. Tests send the same events.
namespace stonelens::ui {

/// The keys of letters, digits and signs come after these; see `key_for`.
enum class Key : std::uint8_t {
  None,
  Tab,
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  Home,
  End,
  Insert,
  Delete,
  Backspace,
  Space,
  Enter,
  Escape,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
};

/// Of a capital, a digit, '+' or '-'.
constexpr Key key_for(char character) {
  return static_cast<Key>(character);
}

struct Chord {
  Key key = Key::None;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  friend bool operator==(const Chord&, const Chord&) = default;
};

enum class MouseButton : std::uint8_t { Left, Right };

namespace event {

/// In framebuffer pixels.
struct MouseMoved {
  float x;
  float y;
};

/// The same, by the keyboard.
struct Pointed {
  float x;
  float y;
};

/// Gives the keyboard to the text field of this name, or to none.
struct Focused {
  std::string field;
};
struct MouseLeft {};

struct Button {
  MouseButton button;
  bool down;
};

struct Wheel {
  float right;
  float up;
};

/// A finger drags what is under the mouse, by this many pixels.
struct Swiped {
  float down;
};

/// `Key::None` reports a change of Ctrl or Shift alone. A held key sends `down` again and again.
struct Keyboard {
  Chord chord;
  bool down;
};

struct Text {
  char32_t code;
};

struct FileDropped {
  std::filesystem::path path;
};

/// The answer to `Host::pick_file`.
struct FilePicked {
  std::filesystem::path path;
};

struct CloseRequested {};

}  // namespace event

using Event = std::variant<event::MouseMoved, event::Pointed, event::Focused, event::MouseLeft,
                           event::Button, event::Wheel, event::Swiped, event::Keyboard, event::Text,
                           event::FileDropped, event::FilePicked, event::CloseRequested>;

}  // namespace stonelens::ui
