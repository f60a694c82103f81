#include "formats/sgf/scanner.hpp"

#include <algorithm>

#include "formats/ascii.hpp"

namespace stonelens::formats::sgf {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;

constexpr bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte);
}

std::string_view after_space(std::string_view text) {
  return text.substr(count_leading(text, is_space));
}

/// The length of the value that starts the text, with both brackets, or `kNone`.
std::size_t value_length(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == ']') return at + 1;
    if (text[at] == '\\') ++at;
  }
  return kNotFound;
}

/// The length of the name that starts the text, if a value follows it, or 0.
std::size_t name_length(std::string_view text) {
  const std::size_t length = count_leading(text, is_name_byte);
  return after_space(text.substr(length)).starts_with('[') ? length : 0;
}

}  // namespace

std::size_t find_game(std::string_view text) {
  const std::size_t first = count_leading(text, is_space);
  for (std::size_t at = text.find('('); at != kNotFound; at = text.find('(', at + 1)) {
    const std::string_view inside = after_space(text.substr(at + 1));
    if (inside.starts_with(';')) return at;
    // Without its semicolon, a game further on could be any text with brackets in it.
    if (at == first && name_length(inside) > 0) return at;
  }
  return kNotFound;
}

std::string_view Values::take() {
  const std::size_t length = value_length(rest_);
  const std::string_view value = rest_.substr(1, length - 2);
  rest_ = after_space(rest_.substr(length));
  return value;
}

Property Token::property() const {
  std::string name(text);
  if (std::ranges::any_of(name, is_upper)) {
    std::erase_if(name, is_lower);  // Early versions of SGF allowed "AddBlack" for "AB".
  } else {
    for (char& byte : name)
      byte = is_lower(byte) ? static_cast<char>('A' + letter_index(byte)) : byte;
  }
  return {std::move(name), values, text};
}

Token Scanner::next() {
  rest_ = after_space(rest_);
  if (rest_.empty()) return take(TokenKind::End, 0);
  switch (rest_[0]) {
    case '(': return take(TokenKind::Open, 1);
    case ')': return take(TokenKind::Close, 1);
    case ';': return take(TokenKind::Node, 1);
    default: break;
  }
  const std::size_t length = name_length(rest_);
  return length > 0 ? take_property(length) : take_stray();
}

Token Scanner::take(TokenKind kind, std::size_t length) {
  const Token token = {kind, rest_.substr(0, length)};
  rest_.remove_prefix(length);
  return token;
}

Token Scanner::take_property(std::size_t name_length) {
  Token token = take(TokenKind::Property, name_length);
  rest_ = after_space(rest_);
  const std::string_view start = rest_;
  while (rest_.starts_with('[')) {
    const std::size_t length = value_length(rest_);
    if (length == kNotFound) return take(TokenKind::UnclosedValue, rest_.size());
    rest_ = after_space(rest_.substr(length));
  }
  token.values = Values(start.substr(0, start.size() - rest_.size()));
  return token;
}

Token Scanner::take_stray() {
  std::string_view rest = rest_;
  while (!rest.empty() && rest[0] != '(' && rest[0] != ')' && rest[0] != ';' &&
         name_length(rest) == 0) {
    const std::size_t length = rest[0] == '['
                                   ? value_length(rest)
                                   : std::max<std::size_t>(1, count_leading(rest, is_name_byte));
    if (length == kNotFound) {
      rest_ = rest;
      return take(TokenKind::UnclosedValue, rest_.size());
    }
    rest = after_space(rest.substr(length));
  }
  return take(TokenKind::Stray, rest_.size() - rest.size());
}

}  // namespace stonelens::formats::sgf
