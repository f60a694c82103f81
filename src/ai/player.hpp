#pragma once

#include <array>
#include <concepts>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "ai/decision.hpp"
#include "base/result.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

struct Recipe;
struct RecipeBase;

/// One that decides outside of this layer, such as another program.
class Outsider {
 public:
  virtual ~Outsider() = default;

  virtual Decision decide(const Position& position, const Limits& limits,
                          const std::stop_token& stop) const = 0;
};

/// A function, with a custom AI's recipe bound to it, or an outsider. Unlike `std::function` it
/// lets the built-in players be constants.
class Decider {
 public:
  using Plain = Decision (*)(const Position&, const Limits&, const std::stop_token&);
  using ByRecipe = Decision (*)(const Recipe&, const Position&, const Limits&);
  using ByRecipeUntil = Decision (*)(const Recipe&, const Position&, const Limits&,
                                     const std::stop_token&);

  template <std::convertible_to<Plain> Function>
  constexpr Decider(Function function) : plain_(function) {}
  Decider(ByRecipe function, const Recipe& recipe) : by_recipe_(function), recipe_(&recipe) {}
  Decider(ByRecipeUntil function, const Recipe& recipe) : until_(function), recipe_(&recipe) {}
  explicit Decider(const Outsider& outsider) : outsider_(&outsider) {}

  Decision operator()(const Position& position, const Limits& limits,
                      const std::stop_token& stop) const {
    if (outsider_ != nullptr) return outsider_->decide(position, limits, stop);
    if (until_ != nullptr) return until_(*recipe_, position, limits, stop);
    return recipe_ != nullptr ? by_recipe_(*recipe_, position, limits)
                              : plain_(position, limits, stop);
  }
  /// Null for a built-in AI.
  const Recipe* recipe() const { return recipe_; }
  const Outsider* outsider() const { return outsider_; }

 private:
  Plain plain_ = nullptr;
  ByRecipe by_recipe_ = nullptr;
  ByRecipeUntil until_ = nullptr;
  const Recipe* recipe_ = nullptr;
  const Outsider* outsider_ = nullptr;
};

/// The name and the recipe of a custom one live as long as the pointer from `make_player`.
/// `summary` and `plays` are English, for a `Message` to translate.
struct Player {
  std::string_view name;
  std::string_view summary;
  std::string_view plays;          ///< The games that it supports, in words.
  std::array<Branch, 5> branches;  ///< In the order that it tests them.
  bool (*supports)(const RuleSet& rules);
  /// For a game that it supports and that is not over.
  Decider decide;
  const RecipeBase* recipe_base = nullptr;  ///< Null if no custom AI can start from it.
  /// It is another AI under an earlier name, which files and scripts may still use.
  bool is_former_name = false;
};

/// For `Player::supports`.
constexpr bool every_game(const RuleSet& /*rules*/) {
  return true;
}

/// In the order of teaching.
std::span<const Player* const> all_players();
std::vector<const Player*> players_for(const RuleSet& rules);

/// Refuses an unknown name, or a game that the AI cannot play, by saying what would work.
Result<const Player*> find_player(std::string_view name, const RuleSet& rules);

/// The named AI if it can play the game, else the first that can. Every game has one.
const Player& player_or_usual(std::string_view name, const RuleSet& rules);

}  // namespace stonelens::ai
