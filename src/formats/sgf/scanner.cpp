#include "formats/sgf/scanner.hpp"

#include <algorithm>

#include "formats/ascii.hpp"
#include "formats/sgf/names.hpp"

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

/// Whether a text goes on as SGF does behind a value.
bool can_follow_value(std::string_view text) {
  text = after_space(text);
  if (text.starts_with('[')) return true;
  text.remove_prefix(count_leading(
      text, [](char byte) { return is_space(byte) || byte == ';' || byte == '(' || byte == ')'; }));
  const std::size_t name = name_length(text);
  // "Bob [2k]" is no property.
  return text.empty() ||
         (name > 0 && (text[name] == '[' || std::ranges::none_of(text.substr(0, name), is_lower)));
}

/// The length of a text such as "[Ann [3d]: nice]", whose first `]` is not its end, or 0. The
/// search ends at the next property, so that it swallows none and no byte is searched twice.
std::size_t length_with_bare_brackets(std::string_view text) {
  const std::size_t first_end = value_length(text);
  if (first_end == kNotFound || can_follow_value(text.substr(first_end))) return 0;
  bool is_within = false;
  for (std::size_t at = first_end; at < text.size(); ++at) {
    if (text[at] == '[' && is_upper(text[at - 1])) break;
    if (text[at] == ']' && !is_within && can_follow_value(text.substr(at + 1))) return at + 1;
    if (text[at] == '[' || text[at] == ']') is_within = text[at] == '[';
    if (text[at] == '\\') ++at;
  }
  return 0;
}

bool holds_text(std::string_view name) {
  return name == "C" || name == "N" || meaning_of(name, kInfoNames);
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
  const std::size_t length = has_bare_bracket_ ? rest_.size() : value_length(rest_);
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
  if (rest_.starts_with('[') && holds_text(token.text)) {
    if (const std::size_t length = length_with_bare_brackets(rest_); length > 0) {
      token.values = Values(take(TokenKind::Property, length).text, true);
      return token;
    }
  }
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
