#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "formats/format.hpp"

namespace stonelens::formats {

/// What an input tells of its rules.
struct RuleClues {
  std::optional<Rule> rule;
  std::optional<Size> size;
  std::optional<int> connect;

  /// A rule that the input suggests without naming it.
  std::optional<Rule> likely_rule;
  /// Why the rule is a guess, if it comes to that.
  std::string doubt = tr("the file names no rule");

  /// The columns and rows that its points take up.
  Size extent = {0, 0};
  /// The board that the format's files are usually for.
  Size usual_size;
  /// The board to try where the usual one is too small.
  int larger_side = 20;
};

struct RuleChoice {
  RuleSet rules;
  std::vector<std::string> guesses;
};

/// Believes the user, then the input, then `ReadOptions::fallback`, and last takes 15x15 freestyle,
/// or tic-tac-toe on 3x3.
Result<RuleChoice> choose_rules(const RuleClues& clues, const ReadOptions& options);

}  // namespace stonelens::formats
