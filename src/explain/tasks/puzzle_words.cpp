#include "explain/tasks/puzzle_words.hpp"

#include "explain/wording.hpp"

namespace stonelens::explain {

std::string puzzle_rules(const RuleSet& rules) {
  // Freestyle's summary speaks of five.
  const bool has_summary = rules.rule != Rule::Freestyle || rules.connect == kFive;
  return sentences({tr("{rules}.", "rules"_a = to_string(rules)),
                    has_summary ? tr(Message{traits(rules.rule).summary}) : ""});
}

}  // namespace stonelens::explain
