#include "base/text.hpp"

#include <sstream>

#include "base/translation.hpp"

namespace stonelens {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\v\f";
  const auto first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string capitalized(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  }
  return result;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string result;
  for (const std::string& item : items) {
    if (&item != &items.front()) result += separator;
    result += item;
  }
  return result;
}

namespace {

std::string all_but_last(const std::vector<std::string>& items) {
  return joined({items.begin(), items.end() - 1}, msg("between the items of a list", ", ").text());
}

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return joined(items, "");
  return tr("{others} and {last}", "others"_a = all_but_last(items), "last"_a = items.back());
}

std::string listed_or(const std::vector<std::string>& items) {
  if (items.size() < 2) return joined(items, "");
  return tr("{others} or {last}", "others"_a = all_but_last(items), "last"_a = items.back());
}

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
  if (items.size() < 2) return joined(items, "");
  return fmt::format("{} {} {}", all_but_last(items), last_word, items.back());
}

std::string sentences(const std::vector<std::string>& texts) {
  std::string all;
  for (const std::string& text : texts) {
    if (text.empty()) continue;
    // Translators: two sentences. Leave out the space if your language does.
    all = all.empty() ? text : tr("{sentence} {next}", "sentence"_a = all, "next"_a = text);
  }
  return all;
}

// libc++ has no std::from_chars for these.
std::optional<double> parse_decimal(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace stonelens
