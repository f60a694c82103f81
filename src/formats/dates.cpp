#include "formats/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/ascii.hpp"

namespace stonelens::formats {
namespace {

constexpr auto kMonths =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});
constexpr auto kDateFillers = std::to_array<std::string_view>({"st", "nd", "rd", "th", "of", "t"});

struct DateParts {
  std::optional<int> year;
  bool starts_with_year = false;
  std::optional<unsigned> named_month;
  /// The month and the day, in the order of the text.
  std::vector<unsigned> numbers;
  /// "Round 3, 2024" has no month.
  bool has_other_words = false;

  void take_digits(std::string_view digits) {
    constexpr std::size_t kYear = 4;
    if (year || (digits.size() != kYear && digits.size() != 2 * kYear)) {
      numbers.push_back(parse_integer<unsigned>(digits).value_or(0));
      return;
    }
    year = parse_integer(digits.substr(0, kYear));
    starts_with_year = numbers.empty();
    for (std::size_t at = kYear; at < digits.size(); at += 2) take_digits(digits.substr(at, 2));
  }

  void take_word(std::string_view word) {
    const auto month = std::ranges::find_if(
        kMonths, [&](std::string_view name) { return word.size() > 2 && name.starts_with(word); });
    if (month != kMonths.end() && !named_month) {
      named_month = static_cast<unsigned>(month - kMonths.begin()) + 1;
    } else if (std::ranges::count(kDateFillers, word) == 0) {
      has_other_words = true;
    }
  }
};

DateParts date_parts(std::string_view text) {
  DateParts parts;
  while (!text.empty()) {
    const std::size_t digits = count_leading(text, is_digit);
    const std::size_t letters = count_leading(text, is_letter);
    if (digits > 0 && parts.year && text.substr(digits).starts_with(':')) break;  // A time of day.
    if (digits > 0) parts.take_digits(text.substr(0, digits));
    if (letters > 0) parts.take_word(lowercase(text.substr(0, letters)));
    text.remove_prefix(std::max<std::size_t>(digits + letters, 1));
  }
  return parts;
}

/// The month and then the day, as far as they are certain.
std::vector<unsigned> month_and_day(DateParts parts, bool has_dots) {
  std::vector<unsigned>& numbers = parts.numbers;
  if (parts.has_other_words) return {};
  if (parts.named_month) {
    numbers.insert(numbers.begin(), *parts.named_month);
  } else if (numbers.size() == 2 && !parts.starts_with_year) {
    // Nobody writes the month first between dots.
    if (has_dots || numbers[0] > kMonths.size()) return {numbers[1], numbers[0]};
    if (numbers[0] != numbers[1] && numbers[1] <= kMonths.size()) return {};
  }
  return numbers;
}

}  // namespace

std::string iso_date(std::string_view text) {
  const DateParts parts = date_parts(text);
  if (!parts.year) return "";
  std::string date = fmt::format("{:04}", *parts.year);
  const auto numbers = month_and_day(parts, text.find('.') != std::string_view::npos);
  constexpr unsigned kLongestMonth = 31;
  if (numbers.empty() || numbers.size() > 2 || std::ranges::max(numbers) > kLongestMonth)
    return date;
  const std::chrono::year_month_day day(std::chrono::year(*parts.year),
                                        std::chrono::month{numbers[0]},
                                        std::chrono::day(numbers.size() == 2 ? numbers[1] : 1));
  if (!day.ok()) return date;
  for (const unsigned number : numbers) date += fmt::format("-{:02}", number);
  return date;
}

}  // namespace stonelens::formats
