#include "rules/rule_set.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens {
namespace {

constexpr auto kRules = std::to_array<RuleTraits>({
    {Rule::TicTacToe,
     "tictactoe",
     "Tic-tac-toe",
     "Three in a row on a 3x3 grid.",
     {true, true},
     true,
     FoulRule::None},
    {Rule::Casual,
     "casual",
     "Casual",
     "Exactly five wins. Black has simplified fouls, judged on unbroken runs.",
     {false, false},
     true,
     FoulRule::Casual},
    {Rule::Freestyle,
     "freestyle",
     "Freestyle",
     "Five or more in a row wins. Nothing is forbidden.",
     {true, true},
     true,
     FoulRule::None},
    {Rule::Standard,
     "standard",
     "Standard",
     "Exactly five wins. Six or more is legal and wins nothing.",
     {false, false},
     true,
     FoulRule::None},
    {Rule::Renju,
     "renju",
     "Renju",
     "Black needs exactly five and has the federation's fouls. White wins with five or more.",
     {false, true},
     true,
     FoulRule::Renju},
    {Rule::Caro,
     "caro",
     "Caro",
     "Five wins unless opposing stones touch both ends. Six or more always wins.",
     {true, true},
     false,
     FoulRule::None},
    {Rule::CaroExact,
     "caro-exact",
     "Caro exact",
     "Exactly five wins, unless opposing stones touch both ends.",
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
  return fail(fmt::format("there is no rule \"{}\"; use {}", name, listed(names, "or")));
}

Result<RuleSet> make_rule_set(Rule rule, std::optional<Size> size, std::optional<int> connect) {
  const RuleSet usual = rule == Rule::TicTacToe ? kTicTacToe : RuleSet{.rule = rule};
  const RuleSet rules = {rule, size.value_or(usual.size), connect.value_or(usual.connect)};
  const auto [width, height] = rules.size;
  const int longer_side = std::max(width, height);
  const std::string_view name = traits(rule).name;

  if (std::min(width, height) < kMinSide || longer_side > kMaxSide) {
    return fail(fmt::format("a {}x{} board is not possible; each side has {} to {} points", width,
                            height, kMinSide, kMaxSide));
  }
  if (rule == Rule::TicTacToe && rules != usual) {
    return fail("tictactoe is three in a row on 3x3; for other boards and lengths use freestyle");
  }
  if (rule != Rule::Freestyle && rules.connect != usual.connect) {
    return fail(fmt::format("{} is always five in a row; for {} in a row use freestyle", name,
                            rules.connect));
  }
  if (rules.connect < kMinConnect || rules.connect > kMaxSide) {
    return fail(fmt::format("a winning length of {} is not possible; use {} to {} on this board",
                            rules.connect, kMinConnect, longer_side));
  }
  if (rules.connect > longer_side) {
    return fail(
        fmt::format("{} needs {} in a row, which does not fit on {}x{}; use a board with a side of "
                    "at least {}, or freestyle with a winning length of {} or less",
                    name, rules.connect, width, height, rules.connect, longer_side));
  }
  return rules;
}

std::string to_string(const RuleSet& rules) {
  std::string text =
      fmt::format("{} {}x{}", traits(rules.rule).title, rules.size.width, rules.size.height);
  if (!rules.is_tic_tac_toe() && rules.connect != kFive) {
    text += fmt::format(", {} in a row", rules.connect);
  }
  return text;
}

}  // namespace stonelens
