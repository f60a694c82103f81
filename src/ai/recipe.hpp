#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/parameter.hpp"
#include "ai/player.hpp"
#include "base/translation.hpp"

/// Custom AIs: a built-in one with other weights, or with its rungs reordered or switched off.
namespace stonelens::ai {

/// A cell adds up at most eleven weights, which has to fit an `int`.
inline constexpr int kMaxWeight = 100'000'000;
inline constexpr int kMaxNameLength = 40;

struct Weight {
  std::string key;             ///< In files: "open-three".
  std::string title;           ///< In English, for a `Message` to translate: "Open three".
  int value = 0;               ///< For attack, or the only one.
  std::optional<int> defense;  ///< Empty for a weight with a single value.

  int of(Role role) const { return role == Role::Defense ? defense.value_or(value) : value; }

  friend bool operator==(const Weight&, const Weight&) = default;
};

inline Weight make_weight(std::string key, Message title, int value,
                          std::optional<int> defense = {}) {
  return {std::move(key), std::string(title.english), value, defense};
}

struct RungSwitch {
  Rung rung = Rung::Win;
  bool on = true;

  friend bool operator==(const RungSwitch&, const RungSwitch&) = default;
};

/// It has weights, rungs or parameters, as its base does.
struct Recipe {
  std::string name;
  std::string base;
  std::vector<Weight> weights;        ///< All of the base's, in the base's order.
  std::vector<RungSwitch> rungs;      ///< All of the base's, in the order of trying.
  std::vector<Parameter> parameters;  ///< All of the base's, in the base's order.
  Matchboxes boxes;                   ///< Only for `menace`.

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// What a built-in AI offers to recipes: its weights or its rungs, and a way to decide by others.
struct RecipeBase {
  Decider::ByRecipe decide = nullptr;
  const std::vector<Weight>& (*weights)() = nullptr;
  std::span<const Rung> rungs;
  Message summary;  ///< Of a custom AI.
  std::span<const ParameterKind> parameters;
  Decider::ByRecipeUntil decide_until = nullptr;  ///< In place of `decide`, if it takes long.
};

/// A custom AI's recipe, or the defaults of a built-in one under a name such as "my-scorer".
/// Empty for an AI that has nothing to change.
std::optional<Recipe> recipe_of(const Player& player);
/// The defaults of the named built-in AI.
Result<Recipe> default_recipe(std::string_view base);

/// Each message starts with the field at fault.
Result<void> check(const Recipe& recipe);
Result<void> check_name(std::string_view name);
Result<void> check(const Weight& weight);

Result<std::shared_ptr<const Player>> make_player(const Recipe& recipe);

/// In files: "win", "special", "stop-fork". `explain::rung_name` has the words for the screen.
std::string_view key_of(Rung rung);

std::string to_text(const Recipe& recipe);
/// What it returns has passed `check`. An error has a line and a column.
Result<Recipe> parse_recipe(std::string_view text);
/// Whether the text starts as a recipe does, be it sound or not.
bool looks_like_recipe(std::string_view text);

}  // namespace stonelens::ai
