#include "app/explain/bots.hpp"

#include <algorithm>
#include <set>

#include "app/analyze/engine_runner.hpp"
#include "base/text.hpp"
#include "os/paths.hpp"
#include "protocol/bot.hpp"
#include "protocol/wire.hpp"

namespace stonelens::app {

void Bots::follow() {
  if (services().environment.is_browser()) return;
  follow_settings();
  follow_guests();
}

void Bots::follow_guests() {
  PerSide<ai::SharedPlayer> players = open().guests();
  for (const Side side : kSides) {
    ai::SharedPlayer& player = players[side];
    const protocol::Program* program = player == nullptr ? nullptr : protocol::program_of(*player);
    const auto stamp = program == nullptr ? std::nullopt : os::file_stamp(program->path);
    Guest& known = guests_[side];
    if (known.player == player && known.stamp == stamp) continue;
    if (known.player == player) player = player_of(coach::entrant_of(player));
    executor().dispose(std::exchange(known, {player, stamp}));
  }
  open().set_guests(std::move(players));
}

ai::SharedPlayer Bots::player_of(const coach::Entrant& entrant) const {
  if (const auto* program = std::get_if<protocol::Program>(&entrant.player)) {
    const auto added = std::ranges::find(open().bots(), program->path, [](const auto& bot) {
      return protocol::program_of(*bot)->path;
    });
    return added != open().bots().end() ? *added : protocol::make_bot(entrant.name, *program);
  }
  const auto* player = std::get_if<ai::SharedPlayer>(&entrant.player);
  if (player == nullptr) return nullptr;
  if ((*player)->decide.recipe() == nullptr || (*player)->name == entrant.name) return *player;
  // A whole class hands in "my-ladder".
  ai::Recipe renamed = *(*player)->decide.recipe();
  renamed.name = entrant.name;
  return ai::parse_recipe(to_text(renamed)).and_then(ai::make_player).value_or(*player);
}

void Bots::follow_settings() {
  const auto& files = settings().engines;
  std::vector<Version> versions;
  versions.reserve(files.size());
  for (const auto& file : files) versions.push_back({file, os::file_stamp(file)});
  if (versions == versions_) return;
  versions_ = std::move(versions);

  std::set<std::string> taken;
  for (const ai::Player* player : ai::all_players()) taken.emplace(player->name);
  std::vector<ai::SharedPlayer> bots;
  for (const auto& file : files) {
    // Every student's is bot.py.
    std::string wanted = engine_name(file);
    if (std::ranges::count(files, wanted, engine_name) > 1)
      wanted = fmt::format("{}/{}", file.parent_path().filename().string(), wanted);
    wanted = protocol::printable(wanted);
    std::string name = wanted;
    for (int copy = 2; !taken.insert(lowercase(name)).second; ++copy)
      name = fmt::format("{} ({})", wanted, copy);
    bots.push_back(protocol::make_bot(std::move(name), {file}));
  }
  executor().dispose(open().set_bots(std::move(bots)));
}

void Bots::add(const std::filesystem::path& file) {
  if (!protocol::looks_like_bot(file)) {
    tell(tr("{file} is not a program or a Python script.", "file"_a = file.string()),
         Severity::Warning);
    return;
  }
  auto& files = settings().engines;
  const std::filesystem::path path = os::full_path(file);
  const auto index = std::ranges::find(files, path) - files.begin();
  if (index == std::ssize(files)) files.push_back(path);
  follow();
  if (index < std::ssize(open().bots())) open().choose_bot(std::string(open().bots()[index]->name));
}

}  // namespace stonelens::app
