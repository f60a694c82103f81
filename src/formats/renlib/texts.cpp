#include "formats/renlib/texts.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "formats/ascii.hpp"

namespace stonelens::formats::renlib {

std::string decode_old_comment(std::string_view bytes) {
  constexpr std::string_view kStandIns = "{|}[\\]";
  constexpr std::u32string_view kSwedish = U"äöåÄÖÅ";
  std::string text;
  for (const unsigned char byte : bytes) {
    const char32_t code = byte & 0x7FU;
    const std::size_t letter = kStandIns.find(static_cast<char>(code));
    if (code != 0) utf8::append(text, letter == std::string_view::npos ? code : kSwedish[letter]);
  }
  return text;
}

Result<TextDecoder> TextDecoder::open(std::string_view sample, Input& input) {
  const auto decoded = formats::decode(sample, input.options().encoding, {}, input.options().stop);
  if (!decoded) return fail(decoded.error());
  input.note_encoding(*decoded);
  return TextDecoder(decoded->encoding, input);
}

std::string TextDecoder::decode(std::string_view bytes) {
  if (std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);
  const DecodedText decoded = converter_ ? converter_->convert(bytes) : decode_utf8(bytes);
  if (decoded.bad_bytes > 0) input_->warn_of_bad_bytes(bytes, decoded);
  return std::string(decoded.text());
}

}  // namespace stonelens::formats::renlib
