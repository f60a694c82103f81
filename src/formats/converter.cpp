#include "formats/converter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/yield.hpp"
#include "formats/ascii.hpp"
#include "formats/decoder.hpp"

namespace stonelens::formats {
namespace {

constexpr std::string_view kTraditionalChinese = "Big5";
constexpr std::string_view kJapanese = "CP932";

using Alias = std::pair<std::string_view, std::string_view>;

/// Files that name a standard hold the superset that Windows has for it. Strict Shift-JIS would
/// also turn every backslash into a yen sign.
constexpr auto kAliases = std::to_array<Alias>({
    {"utf8", kUtf8},
    {"gb2312", kChinese},
    {"gbk", kChinese},
    {"cp936", kChinese},
    {"gb18030", kChinese},
    {"big5", kTraditionalChinese},
    {"cp950", kTraditionalChinese},
    {"shiftjis", kJapanese},
    {"sjis", kJapanese},
    {"cp932", kJapanese},
    {"euckr", "CP949"},
    {"uhc", "CP949"},
    {"iso88591", kWestern},
    {"latin1", kWestern},
    {"windows1252", kWestern},
    {"cp1252", kWestern},
    {"windows1251", "Windows-1251"},
    {"cp1251", "Windows-1251"},
});

void add_bad_byte(DecodedText& decoded, std::string& text) {
  if (decoded.bad_bytes++ == 0) decoded.first_bad = text.size();
  utf8::append(text, utf8::kReplacement);
}

}  // namespace

std::string usual_name(std::string_view name) {
  std::string key = lowercase(trimmed(name));
  std::erase_if(key, [](char letter) { return letter == '-' || letter == '_'; });
  const auto alias = std::ranges::find(kAliases, key, &Alias::first);
  return std::string(alias == kAliases.end() ? trimmed(name) : alias->second);
}

std::optional<Converter> Converter::open(std::string_view encoding) {
  Converter converter;
  converter.encoding_ = usual_name(encoding);
  if (converter.encoding_ == kUtf8) return converter;
  // To iconv, an empty name means the locale's encoding and a slash starts options.
  if (converter.encoding_.empty() || encoding.find('/') != std::string_view::npos)
    return std::nullopt;
  converter.handle_.reset(open_decoder(converter.encoding_));
  if (!converter.handle_) return std::nullopt;
  return converter;
}

void Converter::Close::operator()(void* handle) const {
  close_decoder(handle);
}

DecodedText Converter::convert(std::string_view bytes, const std::stop_token& stop) {
  if (!handle_) return decode_utf8(bytes, stop);
  DecodedText decoded{.encoding = encoding_};
  std::string text;
  text.reserve(bytes.size());
  run_decoder(handle_.get(), bytes, text, [&] { add_bad_byte(decoded, text); }, stop);
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  decoded.converted = std::move(text);
  return decoded;
}

DecodedText decode_utf8(std::string_view bytes, const std::stop_token& stop) {
  if (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());
  DecodedText decoded{.original = bytes};
  std::size_t copied = 0;
  for (std::size_t at = 0; at < bytes.size() && !should_stop(stop);) {
    constexpr std::size_t kStride = 1U << 16U;
    at += count_leading(bytes.substr(at, kStride), [](char byte) { return is_ascii(byte); });
    if (at == bytes.size() || is_ascii(bytes[at])) continue;
    if (decoded.encoding.empty()) decoded.encoding = kUtf8;
    const utf8::Character character = utf8::first(bytes.substr(at));
    if (!character.valid) {
      if (!decoded.converted) decoded.converted.emplace();
      add_bad_byte(decoded, decoded.converted->append(bytes.substr(copied, at - copied)));
      copied = at + character.length;
    }
    at += character.length;
  }
  if (decoded.converted && !should_stop(stop)) decoded.converted->append(bytes.substr(copied));
  return decoded;
}

bool has_ascii_trail_bytes(std::string_view encoding) {
  return encoding == kChinese || encoding == kTraditionalChinese || encoding == kJapanese;
}

bool is_lead_byte(char byte, std::string_view encoding) {
  const auto value = static_cast<unsigned char>(byte);
  const bool is_narrow_kana = encoding == kJapanese && value >= 0xA1 && value <= 0xDF;
  return value > 0x80 && !is_narrow_kana;
}

}  // namespace stonelens::formats
