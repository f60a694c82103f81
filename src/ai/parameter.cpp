#include "ai/parameter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"

namespace stonelens::ai {
namespace {

std::string what_would_do(const ParameterKind& kind) {
  std::vector<std::string> words;
  words.reserve(kind.words.size());
  for (const ParameterWord& word : kind.words) words.emplace_back(word.key);
  if (!words.empty())
    return tr("{key}: write {words}", "key"_a = kind.key, "words"_a = listed_or(words));
  if (kind.is_whole) {
    return tr("{key}: give a whole number from {least} to {most}", "key"_a = kind.key,
              "least"_a = kind.least, "most"_a = kind.most);
  }
  return tr("{key}: give a number from {least} to {most}, such as 0.5", "key"_a = kind.key,
            "least"_a = kind.least, "most"_a = kind.most);
}

std::optional<double> value_in(const ParameterKind& kind, std::string text) {
  if (!kind.words.empty())
    return std::ranges::find(kind.words, text, &ParameterWord::key) - kind.words.begin();
  if (kind.is_whole) return parse_integer(text);
  std::ranges::replace(text, ',', '.');
  return parse_decimal(text);
}

}  // namespace

Result<void> check(const Parameter& parameter) {
  const auto& [kind, value] = parameter;
  if (value >= kind->least && value <= kind->most &&
      (!kind->is_whole || value == std::floor(value)))
    return {};
  return fail(what_would_do(*kind));
}

Result<Parameter> parse_parameter(const ParameterKind& kind, std::string_view text) {
  const std::optional<double> value = value_in(kind, lowercase(trimmed(text)));
  if (!value) return fail(what_would_do(kind));
  const Parameter parameter{&kind, *value};
  return check(parameter).map([&] { return parameter; });
}

std::string to_text(const Parameter& parameter) {
  const auto& [kind, value] = parameter;
  return kind->words.empty() ? fmt::format("{}", value)
                             : std::string(kind->words[static_cast<std::size_t>(value)].key);
}

}  // namespace stonelens::ai
