#include "formats/decoder.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::formats {
namespace {

enum CodePage : std::uint16_t {
  Gbk = 936,
  Korean = 949,
  Big5 = 950,
  Utf16Le = 1200,
  Utf16Be = 1201,
  Utf32Le = 12000,
  Utf32Be = 12001,
  Iso8859 = 28590,  ///< Plus the number of the part.
  Iso2022Jp = 50220,
  Gb18030 = 54936,
};

struct Decoder {
  UINT page;
  bool obeys_mark = false;

  /// Of UTF-16 and UTF-32, which Windows does not convert. 0 for any other.
  std::size_t unit_bytes() const {
    if (page == Utf16Le || page == Utf16Be) return 2;
    return page == Utf32Le || page == Utf32Be ? 4 : 0;
  }
};

using NamedPage = std::pair<std::string_view, UINT>;

/// The names that `usual_name` and uchardet give, unless they end in their page's number.
constexpr auto kNamedPages = std::to_array<NamedPage>({
    {"utf16", Utf16Le},     {"utf16le", Utf16Le},
    {"utf16be", Utf16Be},   {"utf32", Utf32Le},
    {"utf32le", Utf32Le},   {"utf32be", Utf32Be},
    {"gb18030", Gb18030},   {"big5", Big5},
    {"eucjp", 20932},       {"iso2022jp", Iso2022Jp},
    {"koi8r", 20866},       {"koi8u", 21866},
    {"tis620", 874},        {"iso885911", 874},
    {"maccyrillic", 10007}, {"maccentraleurope", 10029},
    {"macintosh", 10000},   {"ascii", 20127},
    {"usascii", 20127},
});
constexpr auto kNumberedPages =
    std::to_array<NamedPage>({{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", Iso8859}});

std::optional<UINT> page_named(std::string_view key) {
  const auto named = std::ranges::find(kNamedPages, key, &NamedPage::first);
  if (named != kNamedPages.end()) return named->second;
  for (const auto& [prefix, base] : kNumberedPages) {
    if (!key.starts_with(prefix)) continue;
    if (const auto number = parse_integer<std::uint16_t>(key.substr(prefix.size())))
      return base + *number;
  }
  return std::nullopt;
}

/// Windows gives controls and private characters for bytes that its own pages lack, and iconv
/// refuses.
bool fills_a_gap(UINT page, wchar_t code) {
  const auto is_within = [&](wchar_t first, wchar_t last) { return code >= first && code <= last; };
  if ((page == Korean || page == Big5) && is_within(0xE000, 0xF6B0)) return true;
  return page < Utf32Le && (is_within(0x80, 0x9F) || is_within(0xF8F0, 0xF8FF));
}

/// Returns false, and adds nothing, unless the bytes are whole characters.
bool append_in_page(UINT page, std::string_view bytes, std::string& text) {
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(size, L'\0');
  wide.resize(::MultiByteToWideChar(page, page == Iso2022Jp ? 0 : MB_ERR_INVALID_CHARS,
                                    std::to_address(bytes.begin()), size, wide.data(), size));
  const auto is_filler = [&](wchar_t code) { return fills_a_gap(page, code); };
  if (wide.empty() || std::ranges::any_of(wide, is_filler)) return false;
  text += os::to_utf8(wide);
  return true;
}

/// Both return the length of the character that they add, or 0 if the bytes start with none.
std::size_t append_one_in_page(UINT page, std::string_view bytes, std::string& text) {
  constexpr std::size_t kLongest = 4;
  for (std::size_t length = 1; length <= std::min(kLongest, bytes.size()); ++length) {
    if (append_in_page(page, bytes.substr(0, length), text)) return length;
  }
  return 0;
}

std::size_t append_one_in_units(std::size_t width, bool is_big_endian, std::string_view bytes,
                                std::string& text) {
  const auto unit = [&](std::size_t start) {
    char32_t value = 0;
    for (std::size_t i = 0; i < width; ++i)
      value = (value << 8U) |
              static_cast<unsigned char>(bytes[start + (is_big_endian ? i : width - 1 - i)]);
    return value;
  };
  if (bytes.size() < width) return 0;
  const char32_t code = unit(0);
  if (width == 2 && bytes.size() >= 4 && IS_SURROGATE_PAIR(code, unit(2))) {
    text += os::to_utf8(std::wstring{static_cast<wchar_t>(code), static_cast<wchar_t>(unit(2))});
    return 4;
  }
  if (IS_HIGH_SURROGATE(code) || IS_LOW_SURROGATE(code) || code > U'\U0010FFFF') return 0;
  utf8::append(text, code);
  return width;
}

}  // namespace

void* open_decoder(const std::string& encoding) {
  std::string key = lowercase(encoding);
  std::erase_if(key, [](char letter) { return letter == '-' || letter == '_'; });
  Decoder decoder{page_named(key).value_or(CP_ACP), key == "utf16" || key == "utf32"};
  // Wine has only the older, two-byte part of it.
  if (decoder.page == Gb18030 && ::IsValidCodePage(Gb18030) == FALSE) decoder.page = Gbk;
  if (decoder.unit_bytes() == 0 && ::IsValidCodePage(decoder.page) == FALSE) return nullptr;
  return new Decoder(decoder);
}

void close_decoder(void* decoder) {
  delete static_cast<Decoder*>(decoder);
}

void run_decoder(void* decoder, std::string_view bytes, std::string& text,
                 const std::function<void()>& on_bad_byte, const std::stop_token& stop) {
  constexpr std::size_t kPiece = 1U << 16U;
  const auto [page, obeys_mark] = *static_cast<Decoder*>(decoder);
  const std::size_t width = Decoder{page}.unit_bytes();
  const bool has_big_mark =
      bytes.starts_with(std::string_view("\0\0\xFE\xFF", 4).substr(4 - width));
  const bool is_big_endian = page == Utf16Be || page == Utf32Be || (obeys_mark && has_big_mark);
  while (!bytes.empty() && !stop.stop_requested()) {
    // No code page has a line's end within a character.
    std::string_view piece = bytes.substr(0, width == 0 ? bytes.find('\n', kPiece) : bytes.size());
    bytes.remove_prefix(piece.size());
    if (width == 0 && append_in_page(page, piece, text)) continue;
    while (!piece.empty() && !stop.stop_requested()) {
      const std::size_t length = width == 0
                                     ? append_one_in_page(page, piece, text)
                                     : append_one_in_units(width, is_big_endian, piece, text);
      if (length == 0) on_bad_byte();
      piece.remove_prefix(std::max<std::size_t>(length, 1));
    }
  }
}

std::optional<std::string> encoded(std::string_view text, const std::string& encoding) {
  const std::unique_ptr<Decoder> decoder(static_cast<Decoder*>(open_decoder(encoding)));
  if (!decoder) return std::nullopt;
  const std::wstring wide = os::to_utf16(text);
  std::string bytes(4 * (text.size() + 2), '\0');
  bytes.resize(::WideCharToMultiByte(decoder->page, 0, wide.data(), static_cast<int>(wide.size()),
                                     bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                     nullptr));
  // Windows puts a look-alike for a character that the page lacks.
  std::string back;
  return append_in_page(decoder->page, bytes, back) && back == text ? std::optional(bytes)
                                                                    : std::nullopt;
}

}  // namespace stonelens::formats
