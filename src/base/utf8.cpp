#include "base/utf8.hpp"

#include <array>
#include <bit>

namespace stonelens::utf8 {
namespace {

/// The lowest code that needs so many bytes; a longer spelling of a lower one is invalid.
constexpr std::array<char32_t, 5> kLowestCode = {0, 0, 0x80, 0x800, 0x10000};

}  // namespace

Character first(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return {lead, 1, true};
  if (length == 1 || length > 4 || length > text.size()) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (!is_continuation(byte)) return {};
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLowestCode[length] || code > 0x10FFFF || surrogate) return {};
  return {code, length, true};
}

bool is_valid(std::string_view text) {
  while (!text.empty()) {
    const Character character = first(text);
    if (!character.valid) return false;
    text.remove_prefix(character.length);
  }
  return true;
}

void append(std::string& text, char32_t code) {
  unsigned length = 4;
  while (code < kLowestCode[length]) --length;
  const unsigned lead = length == 1 ? 0U : 0xFF00U >> length;
  text += static_cast<char>(lead | (code >> (6 * (length - 1))));
  for (unsigned rest = length - 1; rest > 0; --rest) {
    text += static_cast<char>(0x80U | ((code >> (6 * (rest - 1))) & 0x3FU));
  }
}

}  // namespace stonelens::utf8
