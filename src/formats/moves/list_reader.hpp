#pragma once

#include "formats/moves/spelling.hpp"
#include "formats/moves/survey.hpp"

namespace stonelens::formats::moves {

/// Cuts the input into games, as its survey says, and adds them.
Result<void> read_list(Input& input, const Survey& survey, const RuleSet& rules, Spelling spelling);

}  // namespace stonelens::formats::moves
