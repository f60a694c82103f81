#include "formats/rule_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/input.hpp"
#include "formats/named.hpp"

namespace stonelens::formats {
namespace {

constexpr auto kProtocolCodes = std::to_array<Named<Rule>>({
    {"0", Rule::Freestyle},
    {"1", Rule::Standard},
    {"4", Rule::Renju},
    {"8", Rule::Caro},
    {"9", Rule::CaroExact},
});

/// All but the first are ways to open a game of renju.
constexpr auto kRenjuWords = std::to_array<std::string_view>(
    {"renju", "rif", "soosyrv", "yamaguchi", "sakata", "tarannikov", "taraguchi", "jonsson"});

/// Both are in lower case.
bool has_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_letter(text[at - 1])) && (end == text.size() || !is_letter(text[end]))) {
      return true;
    }
  }
  return false;
}

bool speaks_of_renju(std::string_view text) {
  return std::ranges::any_of(kRenjuWords, [&](auto word) { return has_word(text, word); });
}

}  // namespace

std::optional<Rule> rule_called(std::string_view text) {
  const std::string name = lowercase(text);
  for (const RuleTraits& rule : all_rules()) {
    if (name == rule.name || name == lowercase(rule.title)) return rule.rule;
  }
  return meaning_of(name, kProtocolCodes);
}

RuleClues clues_from_names(std::string_view rule_name, std::string_view game_name) {
  if (const auto rule = rule_called(rule_name)) return {.rule = rule};
  const std::string words = lowercase(rule_name);
  if (speaks_of_renju(words)) return {.rule = Rule::Renju};
  if (has_word(words, "freestyle")) return {.rule = Rule::Freestyle};
  if (has_word(words, "standard")) return {.rule = Rule::Standard};
  if (has_word(words, "gomoku")) {
    return {.likely_rule = Rule::Freestyle,
            .doubt = tr("the rule {rule} does not say whether an overline wins",
                        "rule"_a = excerpt(rule_name))};
  }
  if (speaks_of_renju(lowercase(game_name))) {
    return {.likely_rule = Rule::Renju, .doubt = tr("only the game's name hints at a rule")};
  }
  if (rule_name.empty()) return {};
  return {.doubt = tr("the rule {rule} is not known", "rule"_a = excerpt(rule_name))};
}

}  // namespace stonelens::formats
