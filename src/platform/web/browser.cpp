#include "platform/web/browser.hpp"

#include <algorithm>
#include <array>

#include <emscripten/html5_webgl.h>
#include <imgui.h>

#include "base/text.hpp"

namespace stonelens::platform {

void use_canvas() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.enableExtensionsByDefault = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
}

ui::Key key_named(std::string_view key, std::string_view code) {
  // In the order of `Key`, from Tab on.
  constexpr auto kNames = std::to_array<std::string_view>(
      {"Tab",    "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown",
       "Home",   "End",       "Insert",     "Delete",  "Backspace", " ",      "Enter",
       "Escape", "F1",        "F2",         "F3",      "F4",        "F5",     "F6",
       "F7",     "F8",        "F9",         "F10"});
  if (const auto named = std::ranges::find(kNames, key); named != kNames.end())
    return static_cast<ui::Key>(named - kNames.begin() + 1);
  // Shortcuts go by what the key types, where that is Latin, and else by its place.
  if (key == "+" || key == "=") return ui::key_for('+');
  if (key == "-") return ui::key_for('-');
  const char typed = key.size() == 1 ? capitalized(key).front() : '\0';
  if (typed >= 'A' && typed <= 'Z') return ui::key_for(typed);
  if (code.starts_with("Key") || code.starts_with("Digit")) return ui::key_for(code.back());
  if (code == "Equal" || code == "Minus") return ui::key_for(code == "Equal" ? '+' : '-');
  return ui::Key::None;
}

const char* cursor_name() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    default: return "default";
  }
}

}  // namespace stonelens::platform
