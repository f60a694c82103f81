#pragma once

#include <optional>
#include <string_view>

#include "formats/rule_choice.hpp"

namespace stonelens::formats {

/// The rule that a text names outright, by our name or title for it or by the protocol's number.
std::optional<Rule> rule_called(std::string_view text);

/// What a file's words for its rule say, or failing that the game's name.
RuleClues clues_from_names(std::string_view rule_name, std::string_view game_name);

}  // namespace stonelens::formats
