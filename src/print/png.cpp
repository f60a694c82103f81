#include "print/png.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <zlib.h>

#include "base/overloaded.hpp"
#include "base/utf8.hpp"
#include "print/board/sheet.hpp"
#include "print/raster/font_shelf.hpp"
#include "print/raster/stroke_font.hpp"

namespace stonelens::print {
namespace {

void paint_text(Canvas& canvas, FontShelf& fonts, const Text& text) {
  const auto advance = [&](char32_t code) {
    return fonts.advance(code).value_or(stroke_font::advance(code));
  };
  float width = 0;
  utf8::for_each(text.text,
                 [&](char32_t code, std::string_view /*bytes*/) { width += advance(code); });
  if (width <= 0) return;
  // A broad font is shrunk to about the room that was left for it.
  const float size = text.size * std::min(1.0F, (text_width(text.text) + 0.3F) / width);
  Vec origin = text.center + Vec{-width / 2, Text::kDrop} * size;
  utf8::for_each(text.text, [&](char32_t code, std::string_view /*bytes*/) {
    if (!fonts.paint(canvas, code, origin, size, text.color)) {
      for (const Path& path : stroke_font::strokes(code, origin, size, text.color))
        canvas.paint(path);
    }
    origin.x += advance(code) * size;
  });
}

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string chunk(const char* kind, const std::string& data) {
  const std::string body = kind + data;
  return big_endian(data.size()) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

Result<std::string> encode(const Canvas& canvas) {
  constexpr Bytef kLessRowAbove = 2;
  const auto [width, height] = canvas.size();
  std::vector<Bytef> rows;
  rows.reserve((sizeof(Canvas::Pixel) * canvas.size().area()) + height);
  for (int y = 0; y < height; ++y) {
    rows.push_back(kLessRowAbove);
    for (int x = 0; x < width; ++x) {
      const Canvas::Pixel above = y > 0 ? canvas.at(x, y - 1) : Canvas::Pixel{};
      for (std::size_t i = 0; i < above.size(); ++i)
        rows.push_back(static_cast<Bytef>(canvas.at(x, y)[i] - above[i]));
    }
  }
  uLongf length = compressBound(rows.size());
  std::string packed(length, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &length, rows.data(), rows.size()) != Z_OK)
    return fail("there is not enough memory to compress the picture");
  packed.resize(length);
  const std::string eight_bit_rgba = {8, 6, 0, 0, 0};
  return "\x89PNG\r\n\x1A\n" +
         chunk("IHDR", big_endian(width) + big_endian(height) + eight_bit_rgba) +
         chunk("IDAT", packed) + chunk("IEND", "");
}

}  // namespace

Result<Canvas> rasterize(const Drawing& drawing, int pixels,
                         const std::vector<std::filesystem::path>& font_dirs) {
  const float tallness = drawing.size.y / drawing.size.x;
  // A tall board may have as many pixels in all as a square one.
  const int most = static_cast<int>(kMostPixels / std::sqrt(std::max(tallness, 1.0F)));
  if (pixels < kFewestPixels || pixels > most) {
    return fail(fmt::format("a picture of this board is {} to {} pixels wide, not {}",
                            kFewestPixels, most, pixels));
  }
  const auto width = static_cast<float>(pixels);
  Canvas canvas({pixels, static_cast<int>(std::lround(width * tallness))}, width / drawing.size.x);
  FontShelf fonts(font_dirs);
  for (const Element& element : drawing.elements) {
    std::visit(Overloaded{[&](const Text& text) { paint_text(canvas, fonts, text); },
                          [&](const auto& shape) { canvas.paint(shape); }},
               element);
  }
  return canvas;
}

Result<std::string> to_png(const Figure& figure, int pixels) {
  return rasterize(draw(figure), pixels).and_then(encode);
}

}  // namespace stonelens::print
