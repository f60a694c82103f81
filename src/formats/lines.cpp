#include "formats/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/limits.hpp"

namespace stonelens::formats {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0";
constexpr std::string_view kMinusSign = "\u2212";
/// What DOS programs end a file with.
constexpr char kEndMark = '\x1A';

constexpr bool is_filler(char byte) {
  return is_space(byte) || byte == ',' || byte == ';' || byte == '"' || byte == kEndMark;
}

std::string_view after_separators(std::string_view text) {
  while (true) {
    text.remove_prefix(
        count_leading(text, [](char byte) { return is_filler(byte) || byte == '|'; }));
    if (!text.starts_with(kNoBreakSpace)) return text;
    text.remove_prefix(kNoBreakSpace.size());
  }
}

std::optional<int> take_integer(std::string_view& text) {
  const bool is_negative = text.starts_with('-') || text.starts_with(kMinusSign);
  if (text.starts_with(kMinusSign)) {
    text.remove_prefix(kMinusSign.size());
  } else if (is_negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  const std::size_t digits = count_leading(text, is_digit);
  const auto value = parse_integer(text.substr(0, digits));
  text.remove_prefix(digits);
  if (!value) return std::nullopt;
  return is_negative ? -*value : *value;
}

}  // namespace

std::string_view first_line(std::string_view text) {
  return text.substr(0,
                     count_leading(text, [](char byte) { return byte != '\n' && byte != '\r'; }));
}

bool is_code_fence(std::string_view line) {
  constexpr std::string_view kFence = "```";
  return line.starts_with(kFence) &&
         std::ranges::all_of(trimmed(line.substr(kFence.size())), is_letter);
}

void LineScanner::advance() {
  while (true) {
    rest_.remove_prefix(count_leading(rest_, is_space));
    line_ = first_line(rest_);
    rest_.remove_prefix(line_.size());
    if (line_.empty()) return;
    if (!std::ranges::all_of(line_, is_filler) && !is_code_fence(line_)) break;
  }
  line_ = trimmed(line_);
}

std::string_view LineScanner::take() {
  const std::string_view taken = line_;
  advance();
  return taken;
}

std::string_view bare_field(std::string_view text) {
  text.remove_prefix(count_leading(text, is_filler));
  while (!text.empty() && is_filler(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<int> integers_in(std::string_view line) {
  if (line.size() > kMaxPieceBytes) return {};
  std::vector<int> numbers;
  if (line.starts_with(',')) return {};
  for (line = after_separators(line); !line.empty();) {
    const auto number = take_integer(line);
    const std::string_view rest = after_separators(line);
    const std::string_view gap = line.substr(0, line.size() - rest.size());
    // An empty field would shift every later number into the wrong place.
    if (!number || (!rest.empty() && (gap.empty() || std::ranges::count(gap, ',') > 1))) return {};
    numbers.push_back(*number);
    line = rest;
  }
  return numbers;
}

bool starts_with_integers(std::string_view line) {
  std::string_view rest = after_separators(line);
  if (take_integer(rest) && (rest.starts_with(',') || !integers_in(line).empty())) return true;
  const std::size_t comma = line.find(',');
  return comma != std::string_view::npos && integers_in(line.substr(comma + 1)).size() > 1;
}

bool could_be_cells(const std::vector<int>& numbers) {
  return std::ranges::all_of(numbers, [&](int number) {
    return number >= 1 && number <= kTicTacToe.size.area() &&
           std::ranges::count(numbers, number) == 1;
  });
}

bool is_status(std::string_view line, std::string_view text) {
  constexpr int kLargestUsual = 9;
  const auto status = parse_integer(bare_field(line));
  return status &&
         (*status <= kLargestUsual || line.data() + line.size() != text.data() + text.size());
}

TitledText split_title(std::string_view text) {
  LineScanner lines(text.substr(0, kMaxPieceBytes));
  while (!lines.done() && !starts_with_integers(lines.line())) lines.advance();
  const std::size_t start = lines.line().data() - text.data();
  return {text.substr(0, start), text.substr(start)};
}

std::string with_plain_breaks(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

std::string as_one_line(std::string_view text) {
  std::string line;
  for (const char byte : trimmed(text)) {
    if (!is_space(byte) || !line.ends_with(' ')) line += is_space(byte) ? ' ' : byte;
  }
  return line;
}

void append_line(std::string& text, std::string_view line) {
  if (!text.empty() && !line.empty()) text += '\n';
  text += line;
}

std::string name_in(std::string_view title) {
  return std::string(title.substr(0, title.find_last_not_of(",;:") + 1));
}

void set_title(std::string_view title, GameInfo& info) {
  LineScanner lines(title);
  info.set(InfoField::Name, name_in(lines.take()));
  std::string comment;
  while (!lines.done()) append_line(comment, lines.take());
  info.set(InfoField::Comment, std::move(comment));
}

void keep_title(std::string_view title, GameInfo& info, Input& input) {
  const LineScanner lines(title);
  if (lines.done()) return;
  input.guess(tr("{text} is no part of the game; assuming that it is a title",
                 "text"_a = excerpt(lines.line())));
  set_title(title, info);
}

}  // namespace stonelens::formats
