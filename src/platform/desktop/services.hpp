#pragma once

#include "base/result.hpp"
#include "print/raster/canvas.hpp"
#include "ui/host.hpp"

/// What the desktop offers and GLFW does not. Each system has its own.
namespace stonelens::platform {

ui::SystemDialog ask_for_file(const ui::FileQuestion& question);
Result<void> copy_picture(const print::Canvas& canvas);

}  // namespace stonelens::platform
