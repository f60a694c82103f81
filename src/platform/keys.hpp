#pragma once

#include "ui/input.hpp"

namespace stonelens::platform {

/// From the arguments of GLFW's key callback.
ui::event::Keyboard translate_key(int key, int scancode, int action, int modifiers);

}  // namespace stonelens::platform
