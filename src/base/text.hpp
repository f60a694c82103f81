#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stonelens {

std::string_view trimmed(std::string_view text);

/// Changes ASCII letters only, so UTF-8 passes through whole.
std::string lowercase(std::string_view text);
std::string capitalized(std::string_view text);

/// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items);
/// "a, b or c"
std::string listed_or(const std::vector<std::string>& items);
/// In English only.
std::string listed(const std::vector<std::string>& items, std::string_view last_word);
std::string joined(const std::vector<std::string>& items, std::string_view separator);

/// One after another, less the empty ones.
std::string sentences(const std::vector<std::string>& texts);

/// "1 move", "2 moves". In English only; `trn` is for every language.
std::string counted(std::int64_t count, std::string_view noun);

/// The whole text as a number such as "0.5", or empty.
std::optional<double> parse_decimal(std::string_view text);

/// The whole text as a decimal number, or empty.
template <class Integer = int>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* begin = std::to_address(text.begin());
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(begin, end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace stonelens
