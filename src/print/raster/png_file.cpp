#include "print/raster/png_file.hpp"

#include <zlib.h>

namespace stonelens::print {
namespace {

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

}  // namespace

Result<std::string> encode_png(const Canvas& canvas) {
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

}  // namespace stonelens::print
