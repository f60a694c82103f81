#include "formats/rule_choice.hpp"

#include <algorithm>

#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

template <class T>
std::optional<T> first_of(const std::optional<T>& preferred, const std::optional<T>& other) {
  return preferred ? preferred : other;
}

Size guess_size(const RuleClues& clues, std::optional<Rule> rule,
                const std::optional<RuleSet>& fallback) {
  const auto holds_points = [&](Size size) {
    return size.width >= clues.extent.width && size.height >= clues.extent.height;
  };
  if (fallback && holds_points(fallback->size) &&
      (!rule || rule == fallback->rule || make_rule_set(*rule, fallback->size))) {
    return fallback->size;
  }
  // A point beyond the largest board is a mistake, and no reason to enlarge this one.
  if (holds_points(clues.usual_size) || !holds_points({kMaxSide, kMaxSide}))
    return clues.usual_size;
  const int side = std::max({clues.larger_side, clues.extent.width, clues.extent.height});
  return {side, side};
}

Rule guess_rule(const RuleClues& clues, Size size, std::optional<int> connect,
                const ReadOptions& options) {
  const std::optional<RuleSet>& fallback = options.fallback;
  const auto suits = [&](Rule rule, std::optional<int> usual_connect = {}) {
    return make_rule_set(rule, size, first_of(connect, usual_connect)).has_value();
  };
  const bool is_tic_tac_toe = suits(Rule::TicTacToe);
  if (clues.likely_rule && suits(*clues.likely_rule)) return *clues.likely_rule;
  if (fallback && suits(fallback->rule, fallback->connect) &&
      (!is_tic_tac_toe || fallback->size == size)) {
    return fallback->rule;
  }
  if (is_tic_tac_toe) return Rule::TicTacToe;
  return suits(options.usual_rule) ? options.usual_rule : Rule::Freestyle;
}

}  // namespace

Result<RuleChoice> choose_rules(const RuleClues& clues, const ReadOptions& options) {
  RuleChoice choice;
  std::optional<Rule> rule = first_of(options.rule, clues.rule);
  std::optional<Size> size = first_of(options.size, clues.size);
  std::optional<int> connect = options.connect;
  // The input's winning length gives way to a rule that has its own.
  if (!connect && options.rule.value_or(Rule::Freestyle) == Rule::Freestyle)
    connect = clues.connect;

  if (!size && rule == Rule::TicTacToe) size = kTicTacToe.size;
  if (!size) {
    size = guess_size(clues, rule, options.fallback);
    choice.guesses.push_back(
        tr("the file names no board size; assuming {size}", "size"_a = to_string(*size)));
  }
  if (!rule) {
    rule = guess_rule(clues, *size, connect, options);
    choice.guesses.push_back(
        tr("{problem}; assuming {rule}", "problem"_a = clues.doubt, "rule"_a = traits(*rule).name));
    const std::optional<RuleSet>& fallback = options.fallback;
    if (!connect && fallback && fallback->rule == rule) connect = fallback->connect;
  }
  const auto rules = make_rule_set(*rule, size, connect);
  if (!rules) return fail(rules.error());
  choice.rules = *rules;
  return choice;
}

}  // namespace stonelens::formats
