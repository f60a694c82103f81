#include "ai/recipe.hpp"

#include "ai/built_in.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace stonelens::ai {
namespace {

Result<const Player*> find_base(std::string_view name) {
  std::vector<std::string> names;
  for (const Player* player : all_players()) {
    if (player->recipe_base == nullptr) continue;
    if (player->name == name) return player;
    names.emplace_back(player->name);
  }
  return fail(tr("base: \"{name}\" is not an AI that can be changed; use {others}", "name"_a = name,
                 "others"_a = listed_or(names)));
}

bool suits_a_name(char32_t code) {
  constexpr std::u32string_view kSigns = U" -_.+'()";
  if (code > U'\u00A0') return code != U'\uFEFF';
  return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') ||
         (code >= '0' && code <= '9') || kSigns.find(code) != std::u32string_view::npos;
}

Result<void> check_value(std::string_view key, Message what, int value) {
  if (value < 0) {
    return fail(tr("{key}: {what} is {value}, but cannot be negative", "key"_a = key,
                   "what"_a = what.text(), "value"_a = value));
  }
  if (value <= kMaxWeight) return {};
  return fail(tr("{key}: {what} is {value}, but a sum could overflow above {most}", "key"_a = key,
                 "what"_a = what.text(), "value"_a = value, "most"_a = kMaxWeight));
}

Result<void> check_weights(const Recipe& recipe, const Recipe& usual) {
  const auto is_same_field = [](const Weight& one, const Weight& other) {
    return one.key == other.key && one.defense.has_value() == other.defense.has_value();
  };
  if (!std::ranges::equal(recipe.weights, usual.weights, is_same_field))
    return fail(tr("weights: these are not the ones that {ai} has", "ai"_a = recipe.base));
  bool scores = recipe.weights.empty();
  for (const Weight& weight : recipe.weights) {
    if (auto sound = check(weight); !sound) return sound;
    scores = scores || weight.of(Role::Attack) > 0 || weight.of(Role::Defense) > 0;
  }
  if (!scores) return fail(tr("weights: all are 0, so no point could be told from another"));
  return {};
}

/// Each branch stands where its first rung does, but `other` where its last does.
std::array<Branch, 5> in_order_of(const std::vector<RungSwitch>& rungs,
                                  std::array<Branch, 5> branches) {
  std::ranges::stable_sort(branches, {}, [&](Branch branch) {
    std::size_t place = 0;
    for (std::size_t i = 0; i < rungs.size(); ++i) {
      if (branch_of(rungs[i].rung) != branch) continue;
      place = i;
      if (branch != Branch::Other) break;
    }
    return place;
  });
  return branches;
}

/// A player together with what it points to.
struct Custom {
  Recipe recipe;
  Player player;
};

}  // namespace

std::optional<Recipe> recipe_of(const Player& player) {
  if (const Recipe* own = player.decide.recipe()) return *own;
  if (auto usual = default_recipe(player.name)) return *std::move(usual);
  return std::nullopt;
}

Result<Recipe> default_recipe(std::string_view base) {
  const auto player = find_base(base);
  if (!player) return fail(player.error());
  const RecipeBase& usual = *(*player)->recipe_base;
  Recipe recipe{.name = fmt::format("my-{}", base), .base = std::string(base)};
  if (usual.weights != nullptr) recipe.weights = usual.weights();
  for (const Rung rung : usual.rungs) recipe.rungs.push_back({rung});
  for (const ParameterKind& kind : usual.parameters)
    recipe.parameters.push_back({&kind, kind.usual});
  return recipe;
}

Result<void> check_name(std::string_view name) {
  if (trimmed(name).empty()) return fail(tr("name: it is empty"));
  if (trimmed(name) != name) return fail(tr("name: it starts or ends with a space"));
  if (!utf8::is_valid(name)) return fail(tr("name: it is not UTF-8 text"));
  int length = 0;
  bool suits = true;
  utf8::for_each(name, [&](char32_t code, std::string_view /*bytes*/) {
    ++length;
    suits = suits && suits_a_name(code);
  });
  if (!suits) return fail(tr("name: use only letters, digits, spaces and - _ . + ' ( )"));
  if (length > kMaxNameLength)
    return fail(trn("name: it has {n} character, of at most {most}",
                    "name: it has {n} characters, of at most {most}", length,
                    "most"_a = kMaxNameLength));
  if (std::ranges::count(kFirstPlayers, lowercase(name), &Player::name) > 0)
    return fail(tr("name: \"{name}\" belongs to a built-in AI; choose another", "name"_a = name));
  return {};
}

Result<void> check(const Weight& weight) {
  if (!weight.defense) return check_value(weight.key, msg("the weight"), weight.value);
  if (auto attack = check_value(weight.key, msg("attack"), weight.value); !attack) return attack;
  return check_value(weight.key, msg("defense"), *weight.defense);
}

Result<void> check(const Recipe& recipe) {
  if (auto named = check_name(recipe.name); !named) return named;
  const auto usual = default_recipe(recipe.base);
  if (!usual) return fail(usual.error());
  if (!std::ranges::is_permutation(recipe.rungs, usual->rungs, {}, &RungSwitch::rung,
                                   &RungSwitch::rung))
    return fail(tr("rungs: each that {ai} has must be listed once", "ai"_a = recipe.base));
  if (!std::ranges::equal(recipe.parameters, usual->parameters, {}, &Parameter::kind,
                          &Parameter::kind))
    return fail(tr("parameters: these are not the ones that {ai} has", "ai"_a = recipe.base));
  for (const Parameter& parameter : recipe.parameters) {
    if (auto sound = check(parameter); !sound) return sound;
  }
  return check_weights(recipe, *usual);
}

Result<std::shared_ptr<const Player>> make_player(const Recipe& recipe) {
  if (const auto sound = check(recipe); !sound) return fail(sound.error());
  const Player& base = **find_base(recipe.base);
  const auto custom = std::make_shared<Custom>(Custom{recipe, base});
  Player& player = custom->player;
  player.name = custom->recipe.name;
  player.summary = base.recipe_base->summary.english;
  player.branches = in_order_of(recipe.rungs, player.branches);
  player.decide = base.recipe_base->decide_until != nullptr
                      ? Decider(base.recipe_base->decide_until, custom->recipe)
                      : Decider(base.recipe_base->decide, custom->recipe);
  return std::shared_ptr<const Player>(custom, &player);
}

std::string_view key_of(Rung rung) {
  switch (rung) {
    case Rung::Win: return "win";
    case Rung::Block: return "block";
    case Rung::EmptyBoard: return "first";
    case Rung::Center: return "center";
    case Rung::OppositeCorners: return "special";
    case Rung::CornerPair: return "corner";
    case Rung::Fork: return "fork";
    case Rung::StopFork: return "stop-fork";
    case Rung::Filler: break;
  }
  return "filler";
}

}  // namespace stonelens::ai
