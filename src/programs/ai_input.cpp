#include "programs/ai_input.hpp"

#include "base/text.hpp"
#include "formats/encoding.hpp"
#include "os/files.hpp"
#include "programs/position_input.hpp"

namespace stonelens::programs {
namespace {

Result<std::string> read_recipe_text(const std::string& path) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
  const auto bytes = os::read_file(path, kMostBytes);
  if (!bytes) return fail(bytes.error());
  const auto decoded = formats::decode(*bytes);
  if (!decoded) return fail(decoded.error());
  return std::string(decoded->text());
}

}  // namespace

bool is_built_in_ai(std::string_view name) {
  return std::ranges::count(ai::all_players(), lowercase(name), &ai::Player::name) > 0;
}

bool is_recipe_file(const std::string& path) {
  const auto text = read_recipe_text(path);
  return text && ai::looks_like_recipe(*text);
}

Result<ai::SharedPlayer> load_player(const std::string& name_or_file, const Header& header) {
  auto named = ai::resolve_player(name_or_file, header.recipes, header.rules);

  const bool is_path =
      name_or_file.find_first_of("./\\") != std::string::npos || os::file_stamp(name_or_file);
  if (named || is_built_in_ai(name_or_file) || !is_path) return named;

  const auto recipe = read_recipe_text(name_or_file).and_then(ai::parse_recipe);
  if (!recipe) return fail_in(name_or_file, recipe.error());
  return ai::resolve_player(recipe->name, std::vector{to_text(*recipe)}, header.rules);
}

}  // namespace stonelens::programs
