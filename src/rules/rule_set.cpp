#include "rules/rule_set.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "rules/notation.hpp"

namespace stonelens {
namespace {

constexpr auto kRules = std::to_array<RuleTraits>({
    {Rule::TicTacToe,
     "tictactoe",
     msg("Tic-tac-toe").english,
     msg("Three in a row on a 3x3 grid.").english,
     {true, true},
     true,
     FoulRule::None},
    {Rule::Casual,
     "casual",
     msg("Casual").english,
     msg("Exactly five wins. Black has simplified fouls, judged on unbroken runs.").english,
     {false, false},
     true,
     FoulRule::Casual},
    {Rule::Freestyle,
     "freestyle",
     msg("Freestyle").english,
     msg("Five or more in a row wins. Nothing is forbidden.").english,
     {true, true},
     true,
     FoulRule::None},
    {Rule::Standard,
     "standard",
     msg("Standard").english,
     msg("Exactly five wins. Six or more is legal and wins nothing.").english,
     {false, false},
     true,
     FoulRule::None},
    {Rule::Renju,
     "renju",
     msg("Renju").english,
     msg("Black needs exactly five and has the federation's fouls. White wins with five or more.")
         .english,
     {false, true},
     true,
     FoulRule::Renju},
    {Rule::Caro,
     "caro",
     msg("Caro").english,
     msg("Five wins unless opposing stones touch both ends. Six or more always wins.").english,
     {true, true},
     false,
     FoulRule::None},
    {Rule::CaroExact,
     "caro-exact",
     msg("Caro exact").english,
     msg("Exactly five wins, unless opposing stones touch both ends.").english,
     {false, false},
     false,
     FoulRule::None},
});

constexpr bool is_in_order() {
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    if (kRules[i].rule != static_cast<Rule>(i)) return false;
  }
  return true;
}
static_assert(is_in_order(), "kRules has one row for each Rule, in its order");

}  // namespace

std::span<const RuleTraits> all_rules() {
  return kRules;
}

const RuleTraits& traits(Rule rule) {
  return kRules[static_cast<std::size_t>(rule)];
}

Result<Rule> parse_rule(std::string_view name) {
  std::vector<std::string> names;
  for (const RuleTraits& entry : kRules) {
    if (entry.name == lowercase(name)) return entry.rule;
    names.emplace_back(entry.name);
  }
  return fail(tr("there is no rule \"{name}\"; use {rules}", "name"_a = name,
                 "rules"_a = listed_or(names)));
}

Result<RuleSet> make_rule_set(Rule rule, std::optional<Size> size, std::optional<int> connect) {
  const RuleSet usual = rule == Rule::TicTacToe ? kTicTacToe : RuleSet{.rule = rule};
  const RuleSet rules = {rule, size.value_or(usual.size), connect.value_or(usual.connect)};
  const auto [width, height] = rules.size;
  const int longer_side = std::max(width, height);
  const std::string_view name = traits(rule).name;

  if (std::min(width, height) < kMinSide || longer_side > kMaxSide) {
    return fail(tr("a {size} board is not possible; each side has {least} to {most} points",
                   "size"_a = to_string(rules.size), "least"_a = kMinSide, "most"_a = kMaxSide));
  }
  if (rule == Rule::TicTacToe && rules != usual) {
    return fail(
        tr("tictactoe is three in a row on 3x3; for other boards and lengths use freestyle"));
  }
  if (rule != Rule::Freestyle && rules.connect != usual.connect) {
    return fail(tr("{rule} is always five in a row; for {length} in a row use freestyle",
                   "rule"_a = name, "length"_a = rules.connect));
  }
  if (rules.connect < kMinConnect || rules.connect > kMaxSide) {
    return fail(
        tr("a winning length of {length} is not possible; use {least} to {most} on this board",
           "length"_a = rules.connect, "least"_a = kMinConnect, "most"_a = longer_side));
  }
  if (rules.connect > longer_side) {
    return fail(
        tr("{rule} needs {length} in a row, which does not fit on {size}; use a board with a side "
           "of at least {length}, or freestyle with a winning length of {side} or less",
           "rule"_a = name, "length"_a = rules.connect, "size"_a = to_string(rules.size),
           "side"_a = longer_side));
  }
  return rules;
}

std::string to_string(const RuleSet& rules) {
  const std::string_view title = Message{traits(rules.rule).title}.text();
  if (rules.is_tic_tac_toe() || rules.connect == kFive)
    return tr("{rule} {size}", "rule"_a = title, "size"_a = to_string(rules.size));
  return tr("{rule} {size}, {length} in a row", "rule"_a = title, "size"_a = to_string(rules.size),
            "length"_a = rules.connect);
}

}  // namespace stonelens
