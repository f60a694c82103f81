#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "print/drawing.hpp"

namespace stonelens::print {

/// Pixels that shapes are painted on, anti-aliased. It starts clear.
class Canvas {
 public:
  using Pixel = std::array<std::uint8_t, 4>;  ///< Red, green, blue and opacity.

  /// `scale` is the pixels in one of the shapes' units.
  Canvas(Size size, float scale);

  Size size() const { return size_; }
  float scale() const { return scale_; }
  const Pixel& at(int x, int y) const { return pixels_[(y * size_.width) + x]; }
  std::span<Pixel> row(int y) {
    return {&pixels_[static_cast<std::size_t>(y) * size_.width],
            static_cast<std::size_t>(size_.width)};
  }

  void paint(const Box& box);
  void paint(const Path& path);
  void paint(const Stone& stone);
  /// A pixel that is off the canvas is ignored.
  void blend(int x, int y, Color color, float coverage);

 private:
  /// `distance` is from the shape's edge, negative inside; `shade` gives a color. Both are asked
  /// about places in pixels.
  template <class Distance, class Shade>
  void cover(Vec low, Vec high, Distance distance, Shade shade);
  template <class Distance>
  void fill_and_stroke(Vec low, Vec high, Distance distance, Color fill, Stroke stroke);

  Size size_;
  float scale_;
  std::vector<Pixel> pixels_;
};

}  // namespace stonelens::print
