#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "os/folders.hpp"
#include "print/figure.hpp"
#include "print/raster/canvas.hpp"

namespace stonelens::print {

inline constexpr int kFewestPixels = 64;
inline constexpr int kUsualPixels = 1320;
inline constexpr int kMostPixels = 4096;

/// The bytes of a picture that is `pixels` wide. It needs no display.
Result<std::string> to_png(const Figure& figure, int pixels = kUsualPixels);

/// With the installed fonts and those of these folders.
Result<Canvas> rasterize(const Drawing& drawing, int pixels,
                         const std::vector<std::filesystem::path>& font_dirs = {});

}  // namespace stonelens::print
