#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

/// Unlike <cctype>, these take any byte and do not depend on the locale.
namespace stonelens::formats {

constexpr bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}
constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}
constexpr bool is_upper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}
constexpr bool is_lower(char byte) {
  return byte >= 'a' && byte <= 'z';
}
constexpr bool is_letter(char byte) {
  return is_upper(byte) || is_lower(byte);
}
constexpr bool is_space(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/// 0 for "a" and "A"
constexpr int letter_index(char letter) {
  return letter - (is_upper(letter) ? 'A' : 'a');
}

template <class Test>
constexpr std::size_t count_leading(std::string_view text, Test test) {
  return std::ranges::find_if_not(text, test) - text.begin();
}

}  // namespace stonelens::formats
