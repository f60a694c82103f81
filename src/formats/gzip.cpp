#include "formats/gzip.hpp"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <utility>

#include <zlib.h>

#include "base/gathered_bytes.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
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
  const auto starved = [] { return fail(tr("there is too little memory to unpack the file")); };
  if (inflateInit2(&stream, MAX_WBITS + kGzipOnly) != Z_OK) return starved();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> owner(&stream, inflateEnd);

  GatheredBytes unpacked;
  std::array<char, 1U << 16U> buffer;
  while (!should_stop(options.stop)) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t used = bytes.size() - stream.avail_in;
    const std::size_t more = buffer.size() - stream.avail_out;
    if (status == Z_MEM_ERROR) return starved();
    if (status != Z_OK && status != Z_STREAM_END) {
      return fail(status == Z_BUF_ERROR ? tr("the compressed data are cut short")
                                        : tr("the compressed data are damaged"),
                  BytePlace{used});
    }
    if (unpacked.count + more > kMaxBytes) {
      return fail(tr("unpacked, the file has more than {limit} MiB, which is the limit",
                     "limit"_a = kMaxBytes >> 20U));
    }
    unpacked.add({buffer.data(), more});
    if (options.progress != nullptr) {
      *options.progress =
          kShareOfWork * static_cast<float>(used) / static_cast<float>(bytes.size());
    }
    if (status != Z_STREAM_END) continue;
    // Several packed files may follow one another, and tapes pad the last with zeros.
    if (bytes.find_first_not_of('\0', used) == std::string_view::npos)
      return unpacked.bytes ? Result<std::string>(*std::move(unpacked.bytes)) : starved();
    inflateReset(&stream);
  }
  return cancelled();
}

}  // namespace stonelens::formats
