#include "formats/renlib/texts.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/ascii.hpp"

namespace stonelens::formats::renlib {

Result<TextDecoder> TextDecoder::open(std::string_view sample, Input& input) {
  const auto usual = formats::decode(sample, input.options().encoding);
  if (!usual) return fail(usual.error());
  TextDecoder decoder(input);
  decoder.encoding_ = usual->encoding;
  if (usual->is_guess)
    input.guess(fmt::format("the text is not in UTF-8; assuming {}", usual->encoding));
  for (const std::string_view encoding :
       {std::string_view(usual->encoding), kUtf8, kChinese, kWestern}) {
    if (auto converter = Converter::open(encoding))
      decoder.converters_.push_back(*std::move(converter));
  }
  return decoder;
}

/// An accented letter and the one behind it can pass for a rare Chinese character.
bool TextDecoder::suits(const Converter& converter, std::string_view bytes) const {
  const bool is_chosen = &converter == &converters_.front() && !input_->options().encoding.empty();
  const auto both_foreign = [](char a, char b) { return !is_ascii(a) && !is_ascii(b); };
  return is_chosen || converter.encoding() != kChinese || bytes.size() <= 2 ||
         std::ranges::adjacent_find(bytes, both_foreign) != bytes.end();
}

std::string TextDecoder::decode(std::string_view bytes) {
  if (std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);
  for (Converter& converter : converters_) {
    if (!suits(converter, bytes)) continue;
    const DecodedText decoded = converter.convert(bytes);
    if (decoded.bad_bytes > 0) continue;
    if (converter.encoding() != encoding_) {
      input_->guess(fmt::format("some texts are not in {}; assuming {} for them", encoding_,
                                converter.encoding()));
    }
    return std::string(decoded.text());
  }
  input_->warn(bytes,
               fmt::format("replaced the bytes of this text that {} does not have", encoding_));
  return std::string(converters_.front().convert(bytes).text());
}

}  // namespace stonelens::formats::renlib
