#include "explain/tasks/puzzle_words.hpp"

#include <fmt/core.h>

namespace stonelens::explain {

std::string puzzle_rules(const RuleSet& rules) {
  if (rules.rule == Rule::Freestyle && rules.connect != kFive) return to_string(rules) + ".";
  return fmt::format("{}. {}", to_string(rules), traits(rules.rule).summary);
}

}  // namespace stonelens::explain
