#include "formats/encoding.hpp"

#include <algorithm>
#include <memory>

#include <uchardet.h>

#include "base/text.hpp"
#include "base/yield.hpp"

namespace stonelens::formats {
namespace {

/// Empty if the detector has no answer. It is fed in pieces, so that it can be stopped.
std::string detected_encoding(std::string_view bytes, const std::stop_token& stop) {
  constexpr std::size_t kPiece = 1U << 16U;
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  for (std::size_t at = 0; at < bytes.size() && !should_stop(stop); at += kPiece)
    uchardet_handle_data(detector.get(), &bytes[at], std::min(kPiece, bytes.size() - at));
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

DecodedText decode_detected(std::string_view bytes, const std::stop_token& stop) {
  // All that we write is UTF-8, and uchardet 0.0.7 misnames it where few letters are not ASCII.
  if (auto unicode = decode_utf8(bytes, stop); unicode.bad_bytes == 0) return unicode;
  auto converter = Converter::open(detected_encoding(bytes, stop));
  return converter ? converter->convert(bytes, stop) : decode_utf8(bytes, stop);
}

}  // namespace

tl::unexpected<Problem> cancelled() {
  return fail(tr(Message{kCancelled}));
}

Result<DecodedText> decode(std::string_view bytes, std::string_view chosen,
                           std::string_view declared, const std::stop_token& stop) {
  auto converter = Converter::open(chosen);
  if (!chosen.empty() && !converter) {
    return fail(
        tr("there is no encoding \"{name}\"; use a name such as UTF-8, GBK, Big5, Shift-JIS, "
           "EUC-KR or Windows-1251",
           "name"_a = chosen));
  }
  DecodedText decoded = converter ? converter->convert(bytes, stop) : decode_detected(bytes, stop);
  if (should_stop(stop)) return cancelled();
  if (chosen.empty() && !decoded.encoding.empty() &&
      lowercase(usual_name(declared)) != lowercase(decoded.encoding)) {
    // UTF-16 and UTF-32 are only ever told by their byte-order marks.
    decoded.is_guess = !decoded.encoding.starts_with("UTF-");
    decoded.declared_instead = trimmed(declared);
  }
  return decoded;
}

}  // namespace stonelens::formats
