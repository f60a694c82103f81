#include "store/lz4_frame.hpp"

#include <memory>
#include <vector>

#include <lz4frame.h>

#include "base/translation.hpp"
#include "base/yield.hpp"
#include "formats/encoding.hpp"

namespace stonelens::store {
namespace {

/// `take` gets each piece, and returns false if there are too many bytes.
Result<void> decompress(std::string_view bytes, const std::stop_token& stop, const auto& take) {
  LZ4F_dctx* context = nullptr;
  if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0)
    return fail(tr("there is too little memory to unpack the file"));
  const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> owner(
      context, LZ4F_freeDecompressionContext);
  std::vector<char> buffer(std::size_t{1} << 16U);
  for (std::size_t used = 0; !should_stop(stop);) {
    std::size_t read = bytes.size() - used;
    std::size_t made = buffer.size();
    const std::size_t wanted =
        LZ4F_decompress(context, buffer.data(), &made, bytes.data() + used, &read, nullptr);
    if (LZ4F_isError(wanted) != 0) return fail(tr("the LZ4 frame is damaged"), BytePlace{used});
    used += read;
    if (!take(std::string_view(buffer.data(), made)) || (wanted == 0 && used == bytes.size()))
      return {};
    if (read == 0 && made == 0) return fail(tr("the LZ4 frame is cut short"), BytePlace{used});
  }
  return formats::cancelled();
}

}  // namespace

bool is_lz4(std::string_view bytes) {
  return bytes.starts_with("\x04\x22\x4D\x18");
}

/// Unpacking is so fast that it is done twice, and a bomb is refused before it takes any memory.
Result<std::string> unpack_lz4(std::string_view bytes, std::size_t most_bytes,
                               const std::stop_token& stop) {
  std::size_t size = 0;
  const auto measured = decompress(bytes, stop, [&](std::string_view piece) {
    size += piece.size();
    return size <= most_bytes;
  });
  if (!measured) return fail(measured.error());
  if (size > most_bytes) {
    return fail(tr("unpacked, the file has more than {limit} MiB, which is the limit",
                   "limit"_a = most_bytes >> 20U));
  }
  std::string unpacked;
  unpacked.reserve(size);
  const auto append = [&](std::string_view piece) {
    unpacked += piece;
    return true;
  };
  return decompress(bytes, stop, append).map([&] { return std::move(unpacked); });
}

}  // namespace stonelens::store
