#include "print/png.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "print/board/sheet.hpp"
#include "print/raster/font_shelf.hpp"
#include "print/raster/png_file.hpp"

namespace stonelens::print {
namespace {

void paint_text(Canvas& canvas, FontShelf& fonts, const Text& text) {
  const auto advance = [&](char32_t code) { return fonts.advance(code).value_or(1); };
  float width = 0;
  utf8::for_each(text.text,
                 [&](char32_t code, std::string_view /*bytes*/) { width += advance(code); });
  if (width <= 0) return;
  // A broad font is shrunk to about the room that was left for it.
  const float size = text.size * std::min(1.0F, (text_width(text.text) + 0.3F) / width);
  Vec origin = text.center + Vec{-width / 2, Text::kDrop} * size;
  utf8::for_each(text.text, [&](char32_t code, std::string_view /*bytes*/) {
    paint_character(canvas, fonts, code, origin, size, text.color);
    origin.x += advance(code) * size;
  });
}

}  // namespace

Result<Canvas> rasterize(const Drawing& drawing, int pixels,
                         const std::vector<std::filesystem::path>& font_dirs) {
  const float tallness = drawing.size.y / drawing.size.x;
  // A tall board may have as many pixels in all as a square one.
  const int most = static_cast<int>(kMostPixels / std::sqrt(std::max(tallness, 1.0F)));
  if (pixels < kFewestPixels || pixels > most) {
    return fail(tr("a picture of this board is {fewest} to {most} pixels wide, not {pixels}",
                   "fewest"_a = kFewestPixels, "most"_a = most, "pixels"_a = pixels));
  }
  const auto width = static_cast<float>(pixels);
  Canvas canvas({pixels, static_cast<int>(std::lround(width * tallness))}, width / drawing.size.x);
  FontShelf fonts(font_dirs);
  for (const Element& element : drawing.elements) {
    yield();
    std::visit(Overloaded{[&](const Text& text) { paint_text(canvas, fonts, text); },
                          [&](const auto& shape) { canvas.paint(shape); }},
               element);
  }
  return canvas;
}

Result<std::string> to_png(const Figure& figure, int pixels) {
  return rasterize(draw(figure), pixels).and_then(encode_png);
}

}  // namespace stonelens::print
