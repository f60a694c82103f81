#include "formats/gzip.hpp"

#include <array>
#include <memory>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace stonelens::formats {

bool is_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1F\x8B\x08");
}

Result<std::string> gunzip(std::string_view bytes, const ReadOptions& options) {
  constexpr int kGzipOnly = 16;
  constexpr float kShareOfWork = 0.2F;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size())};
  if (inflateInit2(&stream, MAX_WBITS + kGzipOnly) != Z_OK)
    return fail("there is too little memory to unpack the file");
  const std::unique_ptr<z_stream, int (*)(z_streamp)> owner(&stream, inflateEnd);

  std::string unpacked;
  std::array<char, 1U << 16U> buffer;
  while (!options.stop.stop_requested()) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t used = bytes.size() - stream.avail_in;
    const std::size_t more = buffer.size() - stream.avail_out;
    if (status != Z_OK && status != Z_STREAM_END) {
      return fail(status == Z_BUF_ERROR ? "the compressed data are cut short"
                                        : "the compressed data are damaged",
                  BytePlace{used});
    }
    if (unpacked.size() + more > kMaxBytes) {
      return fail(fmt::format("unpacked, the file has more than {} MiB, which is the limit",
                              kMaxBytes >> 20U));
    }
    unpacked.append(buffer.data(), more);
    if (options.progress != nullptr) {
      *options.progress =
          kShareOfWork * static_cast<float>(used) / static_cast<float>(bytes.size());
    }
    if (status == Z_STREAM_END) {
      // Several packed files may follow one another, and tapes pad the last with zeros.
      if (bytes.find_first_not_of('\0', used) == std::string_view::npos) return unpacked;
      inflateReset(&stream);
    }
  }
  return fail(std::string(kCancelled));
}

}  // namespace stonelens::formats
