#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/recipe.hpp"

/// The AIs that a study knows: its own, kept as the texts of their recipes, and the built-in ones.
/// Every call reads the texts anew and makes new custom players, so keep what it returns.
namespace stonelens::ai {

using SharedPlayer = std::shared_ptr<const Player>;
using RecipeTexts = std::span<const std::string>;

/// A built-in AI, which needs no owner.
SharedPlayer share(const Player& built_in);

/// The built-in AIs for the game, then the custom ones. Texts that cannot be read are left out.
std::vector<SharedPlayer> roster(RecipeTexts recipes, const RuleSet& rules);

/// Looks among the recipes first, in any case of letters, and refuses as `find_player` does.
Result<SharedPlayer> resolve_player(std::string_view name, RecipeTexts recipes,
                                    const RuleSet& rules);
SharedPlayer resolve_or_usual(std::string_view name, RecipeTexts recipes, const RuleSet& rules);

/// Adds the recipe, or puts it in place of the one with its name.
void store_recipe(std::vector<std::string>& recipes, const Recipe& recipe);
void remove_recipe(std::vector<std::string>& recipes, std::string_view name);

}  // namespace stonelens::ai
