#include "formats/move_words.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "base/text.hpp"
#include "formats/ascii.hpp"

namespace stonelens::formats {
namespace {

/// With the no-break space of web pages, and the punctuation of a Chinese or Japanese keyboard.
constexpr auto kSeparators = std::to_array<std::string_view>(
    {" ", "\n", "\r", "\t", ",", ";", "\u00A0", "\u3000", "\u3001", "\uFF0C", "\uFF1B"});
constexpr auto kResults = std::to_array<std::string_view>({"1-0", "0-1", "1/2-1/2"});

std::size_t separator_length(std::string_view text) {
  if (text.empty() || is_letter(text[0]) || is_digit(text[0])) return 0;
  for (const std::string_view separator : kSeparators) {
    if (text.starts_with(separator)) return separator.size();
  }
  return 0;
}

bool ends_word(std::string_view text, std::size_t length) {
  return length == text.size() || separator_length(text.substr(length)) > 0;
}

std::size_t skippable_length(std::string_view text) {
  for (const std::string_view result : kResults) {
    if (text.starts_with(result) && ends_word(text, result.size())) return result.size();
  }
  return separator_length(text);
}

Word unknown_word(std::string_view text) {
  std::size_t length = 1;
  while (!ends_word(text, length)) ++length;
  return {text.substr(0, length), WordKind::Unknown};
}

Word word_of_digits(std::string_view text) {
  const std::size_t digits = count_leading(text, is_digit);
  if (digits < text.size() && (text[digits] == '.' || text[digits] == ')')) {
    return {text.substr(0, digits + 1), WordKind::Number};
  }
  if (digits == 1 && text[0] != '0' && ends_word(text, 1))
    return {text.substr(0, 1), WordKind::Cell};
  return unknown_word(text);
}

Word word_of_letters(std::string_view text, bool starts_line) {
  if (const std::size_t digits = count_leading(text.substr(1), is_digit); digits > 0) {
    return digits > 2 ? unknown_word(text) : Word{text.substr(0, 1 + digits), WordKind::Point};
  }
  constexpr std::string_view kPass = "pass";
  if (lowercase(text.substr(0, kPass.size())) == kPass) {
    return {text.substr(0, kPass.size()), WordKind::Pass};
  }
  const std::string_view letters = text.substr(0, count_leading(text, is_letter));
  if (!ends_word(text, letters.size())) return unknown_word(text);
  const std::string name = lowercase(letters);
  const bool is_winner = starts_line && (name == "black" || name == "white" || name == "unknown");
  return {letters, is_winner ? WordKind::Winner : WordKind::Letters};
}

Word first_word(std::string_view text, bool starts_line) {
  if (is_digit(text[0])) return word_of_digits(text);
  return is_letter(text[0]) ? word_of_letters(text, starts_line) : unknown_word(text);
}

}  // namespace

std::optional<Word> WordScanner::next() {
  while (const std::size_t length = skippable_length(rest_)) {
    at_line_start_ = at_line_start_ || rest_[0] == '\n' || rest_[0] == '\r';
    rest_.remove_prefix(length);
  }
  if (rest_.empty()) return std::nullopt;
  Word word = first_word(rest_, at_line_start_);
  word.starts_line = std::exchange(at_line_start_, false);
  rest_.remove_prefix(word.text.size());
  return word;
}

}  // namespace stonelens::formats
