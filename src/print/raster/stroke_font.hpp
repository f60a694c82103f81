#pragma once

#include "print/raster/font_shelf.hpp"

/// An earlier form of `FontShelf`, for other programs.
namespace stonelens::print::stroke_font {

inline FontShelf& shelf() {
  thread_local FontShelf fonts;
  return fonts;
}

/// In sizes.
inline float advance(char32_t code) {
  return shelf().advance(code).value_or(1);
}

/// From the left end of its baseline: a stroke for each run of the character's pixels.
inline std::vector<Path> strokes(char32_t code, Vec origin, float size, Color color) {
  constexpr int kSide = 96;
  constexpr Vec kStart = {0.25F, 1.1F};
  Canvas canvas({kSide, kSide}, 64);
  paint_character(canvas, shelf(), code, kStart, 1, {});
  const auto place = [&](int x, int y) {
    return origin +
           (Vec{static_cast<float>(x), static_cast<float>(y)} * (1 / canvas.scale()) - kStart) *
               size;
  };
  std::vector<Path> paths;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0, from = 0; x < kSide; ++x) {
      if (canvas.at(x, y)[3] > 127) continue;
      if (from < x)
        paths.push_back({{place(from, y), place(x, y)}, {color, size / canvas.scale()}});
      from = x + 1;
    }
  }
  return paths;
}

}  // namespace stonelens::print::stroke_font
