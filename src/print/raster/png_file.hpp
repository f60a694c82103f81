#pragma once

#include <string>

#include "base/result.hpp"
#include "print/raster/canvas.hpp"

namespace stonelens::print {

Result<std::string> encode_png(const Canvas& canvas);

}  // namespace stonelens::print
