#include "app/lab/recipes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace stonelens::app {

bool Recipes::has(std::string_view name) const {
  return std::ranges::any_of(open().study().header.recipes, [&](const std::string& text) {
    const auto recipe = ai::parse_recipe(text);
    return recipe && lowercase(recipe->name) == lowercase(name);
  });
}

/// Gives the AI of that name the panels, and the sides that the one shown had.
void Recipes::hand_over(Header header, const std::string& name, bool goes_on) {
  for (const Side side : kSides) {
    if (lowercase(header.players[side]) == lowercase(open().shown_ai()->name))
      header.players[side] = name;
  }
  header.ai = name;
  // Only another board size can be refused.
  static_cast<void>(open().document().edit().set_header(std::move(header), goes_on));
}

/// Under a name that no other custom AI of the study has.
void Recipes::add(ai::Recipe recipe) {
  for (int copy = 2; has(recipe.name); ++copy)
    recipe.name = fmt::format("my-{}-{}", recipe.base, copy);
  Header header = open().study().header;
  ai::store_recipe(header.recipes, recipe);
  hand_over(std::move(header), recipe.name);
}

void Recipes::set(const ai::Recipe& recipe, bool goes_on) {
  const ai::Player& shown = *open().shown_ai();
  if (const auto sound = ai::check(recipe); !sound) {
    tell(as_sentence(sound.error().message), Severity::Warning);
  } else if (shown.decide.recipe() == nullptr) {
    add(recipe);
  } else if (lowercase(recipe.name) != lowercase(shown.name) && has(recipe.name)) {
    tell(tr("This study has an AI named {name} already.", "name"_a = recipe.name),
         Severity::Warning);
  } else {
    Header header = open().study().header;
    if (recipe.name != shown.name) ai::remove_recipe(header.recipes, shown.name);
    ai::store_recipe(header.recipes, recipe);
    hand_over(std::move(header), recipe.name, goes_on);
  }
}

void Recipes::remove() {
  const ai::Recipe* recipe = open().shown_ai()->decide.recipe();
  if (recipe == nullptr) return;
  Header header = open().study().header;
  ai::remove_recipe(header.recipes, recipe->name);
  hand_over(std::move(header), recipe->base);
  tell(tr("Deleted {name}. Ctrl+Z brings it back.", "name"_a = recipe->name));
}

void Recipes::load(const std::filesystem::path& path) {
  constexpr std::size_t kLargestRecipe = 1'000'000;
  const auto recipe = os::read_file(path, kLargestRecipe).and_then([](const std::string& text) {
    return ai::parse_recipe(text);
  });
  const auto base = recipe.and_then(
      [&](const ai::Recipe& read) { return ai::find_player(read.base, open().position().rules); });
  if (base) {
    add(*recipe);
  } else {
    tell(tr("Could not load {file}: {cause}.", "file"_a = path.filename().string(),
            "cause"_a = to_string(base.error())),
         Severity::Error);
  }
}

}  // namespace stonelens::app
