#pragma once

#include <string>
#include <string_view>

#include "base/translation.hpp"
#include "rules/rule_set.hpp"

/// What stands on the page of a puzzle.
namespace stonelens::explain {

inline constexpr std::string_view kWinPuzzleTitle = msg("Find the win").english;
inline constexpr std::string_view kDefensePuzzleTitle = msg("Find the defense").english;
inline constexpr std::string_view kFoulPuzzleTitle = msg("Spot the foul").english;

/// The rule in force, since one set may mix several.
std::string puzzle_rules(const RuleSet& rules);

}  // namespace stonelens::explain
