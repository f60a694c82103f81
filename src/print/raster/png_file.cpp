#include "print/raster/png_file.hpp"

#include <png.h>

#include "base/translation.hpp"

namespace stonelens::print {
namespace {

/// libpng reports an error by a jump, so nothing here may have a destructor.
bool write_rows(png_structp png, png_infop info, const Canvas& canvas, std::string& bytes) {
  if (info == nullptr) return false;
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto append = [](png_structp from, png_bytep data, std::size_t length) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + length);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  // Most of a board repeats the row above, so trying the other filters only costs time.
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_buffer_size(png, std::size_t{1} << 20U);
  png_set_IHDR(png, info, canvas.size().width, canvas.size().height, 8, PNG_COLOR_TYPE_RGBA,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  png_write_info(png, info);
  for (int y = 0; y < canvas.size().height; ++y) png_write_row(png, canvas.at(0, y).data());
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

Result<std::string> encode_png(const Canvas& canvas) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string bytes;
  const bool is_written = write_rows(png, info, canvas, bytes);
  png_destroy_write_struct(&png, &info);
  if (!is_written) return fail(tr("there is not enough memory to compress the picture"));
  return bytes;
}

}  // namespace stonelens::print
