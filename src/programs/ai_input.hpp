#pragma once

#include <string>
#include <string_view>

#include "ai/roster.hpp"
#include "study/study.hpp"

namespace stonelens::programs {

bool is_built_in_ai(std::string_view name);
/// Whether there is such a file, and it starts as a custom AI does.
bool is_recipe_file(const std::string& path);

/// The AI that a flag names: one of the study's, a built-in one, or else a file with a custom one.
Result<ai::SharedPlayer> load_player(const std::string& name_or_file, const Header& header);

}  // namespace stonelens::programs
