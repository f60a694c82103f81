#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace stonelens::utf8 {

inline constexpr char32_t kReplacement = 0xFFFD;

struct Character {
  char32_t code = kReplacement;
  std::size_t length = 1;
  bool valid = false;
};

/// The character that a non-empty text starts with. A bad byte is one invalid character.
Character first(std::string_view text);

bool is_valid(std::string_view text);
void append(std::string& text, char32_t code);

constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr bool is_control(char32_t code) {
  return code < U' ' || (code >= 0x7F && code < 0xA0);
}

/// Calls `visit(code, bytes)` for each character.
template <class Visitor>
void for_each(std::string_view text, Visitor visit) {
  while (!text.empty()) {
    const Character character = first(text);
    visit(character.code, text.substr(0, character.length));
    text.remove_prefix(character.length);
  }
}

}  // namespace stonelens::utf8
