#pragma once

#include <string>
#include <string_view>

#include "rules/rule_set.hpp"

/// What stands on the page of a puzzle.
namespace stonelens::explain {

inline constexpr std::string_view kWinPuzzleTitle = "Find the win";
inline constexpr std::string_view kDefensePuzzleTitle = "Find the defense";
inline constexpr std::string_view kFoulPuzzleTitle = "Spot the foul";

/// The rule in force, since one set may mix several.
std::string puzzle_rules(const RuleSet& rules);

}  // namespace stonelens::explain
