#include "ai/roster.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::ai {
namespace {

auto is_named(std::string_view name) {
  return [wanted = lowercase(name)](const std::string& text) {
    const auto recipe = parse_recipe(text);
    return recipe && lowercase(recipe->name) == wanted;
  };
}

/// Adds what else the study has to offer.
std::string with_own_ais(std::string problem, RecipeTexts recipes) {
  std::vector<std::string> names;
  std::optional<Problem> damage;
  for (const std::string& text : recipes) {
    if (const auto recipe = parse_recipe(text)) {
      names.push_back(recipe->name);
    } else {
      damage = recipe.error();
    }
  }
  if (!names.empty())
    problem = tr("{problem}; the study has {ais}", "problem"_a = problem, "ais"_a = listed(names));
  if (!damage) return problem;
  return tr("{problem}; one of the study's AIs is unreadable ({cause})", "problem"_a = problem,
            "cause"_a = to_string(*damage));
}

}  // namespace

SharedPlayer share(const Player& built_in) {
  return {SharedPlayer(), &built_in};
}

std::vector<SharedPlayer> roster(RecipeTexts recipes, const RuleSet& rules) {
  std::vector<SharedPlayer> players;
  for (const Player* player : players_for(rules)) players.push_back(share(*player));
  for (const std::string& text : recipes) {
    const auto player = parse_recipe(text).and_then(make_player);
    if (!player || !(*player)->supports(rules)) continue;
    std::erase_if(players, [&](const SharedPlayer& hidden) {
      return hidden->decide.recipe() == nullptr && hidden->name == lowercase((*player)->name);
    });
    players.push_back(*player);
  }
  return players;
}

Result<SharedPlayer> resolve_player(std::string_view name, RecipeTexts recipes,
                                    const RuleSet& rules) {
  const auto text = std::ranges::find_if(recipes, is_named(name));
  if (text == recipes.end()) {
    const auto built_in = find_player(name, rules);
    if (!built_in) return fail(with_own_ais(built_in.error().message, recipes));
    return share(**built_in);
  }
  auto player = parse_recipe(*text).and_then(make_player);
  if (!player || (*player)->supports(rules)) return player;
  return fail(tr("{ai} plays only {games}, not {game}", "ai"_a = (*player)->name,
                 "games"_a = Message{(*player)->plays}.text(),
                 "game"_a = lowercase(to_string(rules))));
}

SharedPlayer resolve_or_usual(std::string_view name, RecipeTexts recipes, const RuleSet& rules) {
  return resolve_player(name, recipes, rules).value_or(share(*players_for(rules).front()));
}

void store_recipe(std::vector<std::string>& recipes, const Recipe& recipe) {
  const auto known = std::ranges::find_if(recipes, is_named(recipe.name));
  if (known == recipes.end()) {
    recipes.push_back(to_text(recipe));
  } else {
    *known = to_text(recipe);
  }
}

void remove_recipe(std::vector<std::string>& recipes, std::string_view name) {
  std::erase_if(recipes, is_named(name));
}

}  // namespace stonelens::ai
