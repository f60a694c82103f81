#include "formats/moves/words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "base/text.hpp"
#include "formats/ascii.hpp"
#include "formats/lines.hpp"
#include "formats/moves/tags.hpp"
#include "formats/named.hpp"

namespace stonelens::formats::moves {
namespace {

/// Round brackets are missing on purpose: they would hold a variation.
constexpr std::string_view kPlainSeparators = " \n\r\t\v\f,;:.-_=/|>\"'`[]!?\x1A";
/// Those of web pages, word processors, and Chinese or Japanese keyboards.
constexpr auto kWideSeparators =
    std::to_array<std::string_view>({"\u00A0", "\u200B", "\uFEFF", "\u3000", "、", "，", "；", "：",
                                     "。", "–", "—", "→", "…", "“", "”"});
constexpr auto kNumberEnds = std::to_array<std::string_view>({".", ")", "、", "．", "）"});
constexpr auto kResults = std::to_array<Named<std::string_view>>({
    {"1-0", "B+"},
    {"1:0", "B+"},
    {"0-1", "W+"},
    {"0:1", "W+"},
    {"1/2-1/2", "0"},
    {"½-½", "0"},
    {"0.5-0.5", "0"},
    {"black wins", "B+"},
    {"white wins", "W+"},
    {"draw", "0"},
    {"*", ""},
    {"resigns", ""},
    {"resign", ""},
});

template <std::size_t Count>
std::size_t leading_length(std::string_view text,
                           const std::array<std::string_view, Count>& signs) {
  const auto found = std::ranges::find_if(signs, [&](auto sign) { return text.starts_with(sign); });
  return found == signs.end() ? 0 : found->size();
}

std::size_t separator_length(std::string_view text) {
  if (text.empty() || is_letter(text[0]) || is_digit(text[0])) return 0;
  if (!is_ascii(text[0])) return leading_length(text, kWideSeparators);
  return kPlainSeparators.find(text[0]) == std::string_view::npos ? 0 : 1;
}

std::size_t skippable_length(std::string_view text) {
  constexpr std::size_t kLongestFence = 20;
  const std::string_view line =
      text.starts_with('`') ? first_line(text.substr(0, kLongestFence)) : "";
  return is_code_fence(line) ? line.size() : separator_length(text);
}

bool ends_word(std::string_view text, std::size_t length) {
  return length == text.size() || separator_length(text.substr(length)) > 0;
}

bool starts_with_word(std::string_view text, std::string_view word) {
  return text.size() >= word.size() && lowercase(text.substr(0, word.size())) == word;
}

std::string_view after_separators_in_line(std::string_view text) {
  while (separator_length(text) > 0 && text[0] != '\n' && text[0] != '\r')
    text.remove_prefix(separator_length(text));
  return text;
}

bool starts_with_point(std::string_view text) {
  return text.size() > 1 && is_letter(text[0]) && is_digit(text[1]);
}

Word unknown_word(std::string_view text) {
  std::size_t length = 1;
  while (!ends_word(text, length)) ++length;
  return {text.substr(0, length), WordKind::Unknown};
}

Word word_of_digits(std::string_view text, Dialect dialect) {
  const std::size_t sign = is_digit(text[0]) ? 0 : 1;
  const std::size_t end = sign + count_leading(text.substr(sign), is_digit);
  if (end == sign) return unknown_word(text);
  if (const std::size_t mark = leading_length(text.substr(end), kNumberEnds); mark > 0) {
    return {text.substr(0, end + mark), WordKind::Number};
  }
  const bool is_cell = end == 1 && text[0] != '0' && ends_word(text, 1);
  const std::string_view next = after_separators_in_line(text.substr(end));
  const bool leads_move = starts_with_point(next) || starts_with_word(next, "pass") ||
                          starts_with_word(next, "black") || starts_with_word(next, "white");
  if (leads_move && !(is_cell && dialect.has_cells)) return {text.substr(0, end), WordKind::Number};
  return is_cell ? Word{text.substr(0, 1), WordKind::Cell} : unknown_word(text);
}

Word word_of_letters(std::string_view text) {
  constexpr std::string_view kPass = "pass";
  if (starts_with_word(text, kPass)) return {text.substr(0, kPass.size()), WordKind::Pass};
  const std::string_view letters = text.substr(0, count_leading(text, is_letter));
  if (!ends_word(text, letters.size())) return unknown_word(text);
  const std::string name = lowercase(letters);
  const bool is_side =
      name == "black" || name == "white" || name == "b" || name == "w" || name == "unknown";
  return {letters, is_side ? WordKind::Side : WordKind::Letters};
}

Word first_word(std::string_view text, Dialect dialect) {
  if (starts_with_point(text)) {
    const std::size_t digits = count_leading(text.substr(1), is_digit);
    return digits > 2 ? unknown_word(text) : Word{text.substr(0, 1 + digits), WordKind::Point};
  }
  for (const auto& result : kResults) {
    if (starts_with_word(text, result.name) && ends_word(text, result.name.size())) {
      return {text.substr(0, result.name.size()), WordKind::Result};
    }
  }
  if (text[0] == '{') {
    const std::size_t end = text.find_first_of("{}", 1);
    if (end != std::string_view::npos && text[end] == '}')
      return {text.substr(0, end + 1), WordKind::Comment};
  }
  if (is_digit(text[0]) || text[0] == '(' || text[0] == '#') return word_of_digits(text, dialect);
  return is_letter(text[0]) ? word_of_letters(text) : unknown_word(text);
}

/// Whether a line goes on as a game does, behind any move number and side.
bool opens_with_move(std::string_view line, Dialect dialect) {
  WordScanner words(line, {.has_cells = dialect.has_cells});
  auto word = words.next();
  if (word && word->kind == WordKind::Number) {
    word = words.next();
    if (!word) return true;
  }
  if (word && word->kind == WordKind::Side) word = words.next();
  if (word && word->kind == WordKind::Cell) {
    word = words.next();  // "3 wins" is a title.
    return !word || (word->kind != WordKind::Letters && word->kind != WordKind::Unknown);
  }
  return word && (word->is_move() || word->text.starts_with('{') ||
                  (word->kind == WordKind::Result && !words.next()));
}

/// Such a line is a game with a mistake in it, and must not pass for a title.
bool has_run_of_points(std::string_view line) {
  WordScanner words(line, {});
  bool follows_point = false;
  while (const auto word = words.next()) {
    const bool is_point = word->kind == WordKind::Point;
    if (std::exchange(follows_point, is_point) && is_point) return true;
  }
  return false;
}

}  // namespace

int Word::number() const {
  const std::string_view digits = text.substr(is_digit(text[0]) ? 0 : 1);
  return parse_integer(digits.substr(0, count_leading(digits, is_digit))).value_or(0);
}

Size Word::room() const {
  return {letter_index(text[0]) + 1, parse_integer(text.substr(1)).value_or(0)};
}

std::optional<Word> WordScanner::heading(std::string_view line) const {
  if (opens_with_move(line, dialect_)) return std::nullopt;
  if (tag_in(line)) return Word{line, WordKind::Tag};
  const std::size_t colon = line.find(':');
  if (colon != std::string_view::npos && !has_run_of_points(line.substr(0, colon))) {
    const std::string_view rest = line.substr(colon + 1);
    if (has_run_of_points(rest) && opens_with_move(rest, dialect_))
      return Word{line.substr(0, colon + 1), WordKind::Title};
  }
  if (has_run_of_points(line)) return std::nullopt;
  return Word{line, WordKind::Title};
}

std::optional<Word> WordScanner::next() {
  const char* line_start = rest_.data();
  int breaks = 0;
  while (const std::size_t length = skippable_length(rest_)) {
    if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) {
      ++breaks;
      line_start = rest_.data() + 1;
    }
    rest_.remove_prefix(length);
  }
  if (rest_.empty()) return std::nullopt;
  const bool starts_line = std::exchange(at_start_, false) || breaks > 0;
  const std::string_view from_line(line_start, rest_.data() + rest_.size());
  std::optional<Word> word;
  if (starts_line && dialect_.has_headings) word = heading(trimmed(first_line(from_line)));
  if (!word) word = first_word(rest_, dialect_);
  word->starts_line = starts_line;
  word->follows_blank_line = breaks > 1;
  rest_ = from_line.substr(word->text.data() + word->text.size() - line_start);
  return word;
}

std::vector<Word> take_points(std::string_view& text) {
  std::vector<Word> points;
  while (starts_with_point(text)) {
    const Word word = first_word(text, {});
    if (word.kind != WordKind::Point) break;
    points.push_back(word);
    text.remove_prefix(word.text.size());
  }
  return points;
}

std::optional<std::string_view> result_called(std::string_view word) {
  return meaning_of(lowercase(word), kResults);
}

}  // namespace stonelens::formats::moves
