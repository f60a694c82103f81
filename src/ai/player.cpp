#include "ai/player.hpp"

#include <fmt/core.h>

#include "ai/built_in.hpp"
#include "base/text.hpp"

namespace stonelens::ai {
namespace {

std::string names_of(std::span<const Player* const> players) {
  std::vector<std::string> names;
  for (const Player* player : players) names.emplace_back(player->name);
  return listed(names, "or");
}

}  // namespace

std::span<const Player* const> all_players() {
  return kPlayers;
}

std::vector<const Player*> players_for(const RuleSet& rules) {
  std::vector<const Player*> players;
  for (const Player* player : kPlayers) {
    if (player->supports(rules)) players.push_back(player);
  }
  return players;
}

Result<const Player*> find_player(std::string_view name, const RuleSet& rules) {
  for (const Player* player : kPlayers) {
    if (player->name != lowercase(name)) continue;
    if (player->supports(rules)) return player;
    return fail(fmt::format("{} plays only {}; for {} use {}", player->name, player->plays,
                            lowercase(to_string(rules)), names_of(players_for(rules))));
  }
  return fail(fmt::format("there is no AI \"{}\"; use {}", name, names_of(kPlayers)));
}

const Player& player_or_usual(std::string_view name, const RuleSet& rules) {
  return *find_player(name, rules).value_or(players_for(rules).front());
}

}  // namespace stonelens::ai
