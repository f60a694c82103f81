#include "formats/encoding.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include <fmt/core.h>
#include <uchardet.h>

#include "base/utf8.hpp"
#include "formats/ascii.hpp"

namespace stonelens::formats {
namespace {

std::optional<DecodedText> convert(std::string_view bytes, std::string_view encoding,
                                   const std::stop_token& stop = {}) {
  auto converter = Converter::open(encoding);
  if (!converter) return std::nullopt;
  return converter->convert(bytes, stop);
}

std::string_view marked_encoding(std::string_view bytes) {
  if (bytes.starts_with(kUtf8Mark)) return kUtf8;
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  return {};
}

/// A few damaged bytes do not make an encoding the wrong one.
bool is_plausible(const DecodedText& decoded) {
  constexpr std::size_t kGoodForEachBad = 8;
  const auto foreign = static_cast<std::size_t>(std::ranges::count_if(
      decoded.text(), [](char byte) { return !is_ascii(byte) && !utf8::is_continuation(byte); }));
  return decoded.bad_bytes * kGoodForEachBad <= foreign - decoded.bad_bytes;
}

/// A declaration was found by reading the bytes as ASCII, so one that denies ASCII is wrong.
bool keeps_ascii(std::string_view encoding) {
  constexpr std::string_view kSample = "(;B[hh])";
  const auto decoded = convert(kSample, encoding);
  return decoded && decoded->text() == kSample;
}

/// The words that hold non-ASCII bytes, without the markup that would drown them.
std::string foreign_words(std::string_view bytes, const std::stop_token& stop) {
  constexpr std::size_t kEnough = 1U << 16U;
  std::string words;
  std::size_t start = 0;
  bool is_foreign = false;
  for (std::size_t at = 0; at <= bytes.size() && words.size() < kEnough && !stop.stop_requested();
       ++at) {
    const bool ends_word =
        at == bytes.size() || std::string_view(" \n[]").find(bytes[at]) != std::string_view::npos;
    if (!ends_word) {
      is_foreign = is_foreign || !is_ascii(bytes[at]);
      continue;
    }
    if (is_foreign) words.append(bytes.substr(start, std::min(at - start, kEnough))).append(" ");
    start = at + 1;
    is_foreign = false;
  }
  return words;
}

/// Empty if there is too little text to tell.
std::string detected_encoding(std::string_view bytes, const std::stop_token& stop) {
  constexpr std::ptrdiff_t kFewestTellingBytes = 10;
  const std::string words = foreign_words(bytes, stop);
  if (std::ssize(words) - std::ranges::count_if(words, is_ascii) < kFewestTellingBytes) return {};
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), words.data(), words.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

/// An accented letter and whatever follows it can pass for one Chinese character. Real Chinese has
/// non-ASCII bytes side by side, and seldom takes in a bracket.
bool looks_chinese(std::string_view bytes, const DecodedText& decoded) {
  const auto both_foreign = [](char a, char b) { return !is_ascii(a) && !is_ascii(b); };
  return decoded.bad_bytes == 0 && std::ranges::adjacent_find(bytes, both_foreign) != bytes.end() &&
         std::ranges::count(bytes, ']') == std::ranges::count(decoded.text(), ']');
}

DecodedText guess(std::string_view bytes, const std::stop_token& stop) {
  auto decoded = convert(bytes, detected_encoding(bytes, stop), stop);
  if (decoded && is_plausible(*decoded)) return *std::move(decoded);
  decoded = convert(bytes, kChinese, stop);
  if (decoded && looks_chinese(bytes, *decoded)) return *std::move(decoded);
  decoded = convert(bytes, kWestern, stop);
  return decoded ? *std::move(decoded) : decode_utf8(bytes);
}

DecodedText most_likely(std::string_view bytes, std::string_view declared,
                        const std::stop_token& stop) {
  if (auto unicode = decode_utf8(bytes, stop); unicode.bad_bytes == 0 || is_plausible(unicode))
    return unicode;
  if (keeps_ascii(declared)) {
    auto decoded = convert(bytes, declared, stop);
    if (decoded && is_plausible(*decoded)) return *std::move(decoded);
  }
  DecodedText guessed = guess(bytes, stop);
  guessed.is_guess = true;
  return guessed;
}

}  // namespace

Result<DecodedText> decode(std::string_view bytes, std::string_view chosen,
                           std::string_view declared, const std::stop_token& stop) {
  const std::string_view certain = chosen.empty() ? marked_encoding(bytes) : chosen;
  auto decoded =
      certain.empty() ? most_likely(bytes, declared, stop) : convert(bytes, certain, stop);
  if (stop.stop_requested()) return fail(std::string(kCancelled));
  if (decoded) return *std::move(decoded);
  return fail(fmt::format(
      "there is no encoding \"{}\"; use a name such as UTF-8, GBK, Big5, Shift-JIS, EUC-KR or "
      "Windows-1251",
      certain));
}

}  // namespace stonelens::formats
