#pragma once

#include <string>

#include "base/result.hpp"
#include "rules/geometry.hpp"

namespace stonelens::platform {

/// The frame as a PNG file. It is drawn off screen, so it may be larger than the monitor.
Result<std::string> draw_to_png(Size size);

}  // namespace stonelens::platform
