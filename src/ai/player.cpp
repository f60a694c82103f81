#include "ai/player.hpp"

#include "ai/built_in.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::ai {
namespace {

std::string names_of(std::span<const Player* const> players) {
  std::vector<std::string> names;
  for (const Player* player : players) names.emplace_back(player->name);
  return listed_or(names);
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
    return fail(tr("{ai} plays only {games}; for {game} use {others}", "ai"_a = player->name,
                   "games"_a = Message{player->plays}.text(),
                   "game"_a = lowercase(to_string(rules)),
                   "others"_a = names_of(players_for(rules))));
  }
  return fail(tr("there is no AI \"{name}\"; use {others}", "name"_a = name,
                 "others"_a = names_of(kPlayers)));
}

const Player& player_or_usual(std::string_view name, const RuleSet& rules) {
  return *find_player(name, rules).value_or(players_for(rules).front());
}

}  // namespace stonelens::ai
