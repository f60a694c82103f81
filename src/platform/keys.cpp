#include "platform/keys.hpp"

#include <array>
#include <string_view>

#include <GLFW/glfw3.h>

namespace stonelens::platform {
namespace {

using ui::Key;

constexpr auto kKeys = std::to_array<std::pair<int, Key>>({
    {GLFW_KEY_TAB, Key::Tab},
    {GLFW_KEY_LEFT, Key::Left},
    {GLFW_KEY_RIGHT, Key::Right},
    {GLFW_KEY_UP, Key::Up},
    {GLFW_KEY_DOWN, Key::Down},
    {GLFW_KEY_PAGE_UP, Key::PageUp},
    {GLFW_KEY_PAGE_DOWN, Key::PageDown},
    {GLFW_KEY_HOME, Key::Home},
    {GLFW_KEY_END, Key::End},
    {GLFW_KEY_INSERT, Key::Insert},
    {GLFW_KEY_DELETE, Key::Delete},
    {GLFW_KEY_BACKSPACE, Key::Backspace},
    {GLFW_KEY_SPACE, Key::Space},
    {GLFW_KEY_ENTER, Key::Enter},
    {GLFW_KEY_KP_ENTER, Key::Enter},
    {GLFW_KEY_ESCAPE, Key::Escape},
    {GLFW_KEY_0, Key::Zero},
    {GLFW_KEY_1, Key::One},
    {GLFW_KEY_2, Key::Two},
    {GLFW_KEY_3, Key::Three},
    {GLFW_KEY_4, Key::Four},
    {GLFW_KEY_EQUAL, Key::Plus},
    {GLFW_KEY_MINUS, Key::Minus},
});

Key key_of(int key, int scancode) {
  // GLFW's codes are places on a US keyboard. Shortcuts go by what the key types, where that is
  // Latin.
  if (const char* name = glfwGetKeyName(key, scancode);
      name != nullptr && std::string_view(name).size() == 1) {
    const char typed = *name;
    if (typed >= 'a' && typed <= 'z') return ui::letter_key(static_cast<char>(typed - 'a' + 'A'));
    if (typed == '+' || typed == '=') return Key::Plus;
    if (typed == '-') return Key::Minus;
    if (typed == '0') return Key::Zero;
  }
  if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return ui::letter_key(static_cast<char>(key));
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F10)
    return static_cast<Key>(static_cast<int>(Key::F1) + key - GLFW_KEY_F1);
  for (const auto& [theirs, ours] : kKeys) {
    if (theirs == key) return ours;
  }
  return Key::None;
}

}  // namespace

ui::event::Keyboard translate_key(int key, int scancode, int action, int modifiers) {
  const bool down = action != GLFW_RELEASE;
  // On X11 the modifiers are those from before the event, which is wrong for a modifier's own key.
  const auto is_held = [&](int bit, int left, int right) {
    return key == left || key == right ? down : (modifiers & bit) != 0;
  };
  return {{key_of(key, scancode),
           is_held(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
           is_held(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)},
          down};
}

}  // namespace stonelens::platform
