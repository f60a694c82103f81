#pragma once

#include <string_view>

#include "ui/input.hpp"

/// Between the browser's names for things and ours.
namespace stonelens::platform {

/// Makes the canvas's WebGL 2 context the current one.
void use_canvas();

/// From a KeyboardEvent's `key` and `code`.
ui::Key key_named(std::string_view key, std::string_view code);

/// The CSS name of the mouse cursor that ImGui asks for.
const char* cursor_name();

}  // namespace stonelens::platform
