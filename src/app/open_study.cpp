#include "app/open_study.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "print/study_voice.hpp"

namespace stonelens::app {

namespace {

std::vector<ai::SharedPlayer> without_former_names(std::vector<ai::SharedPlayer> players,
                                                   const Header& header) {
  std::erase_if(players, [&](const ai::SharedPlayer& player) {
    return player->is_former_name && player->name != header.ai &&
           player->name != header.players.black && player->name != header.players.white;
  });
  return players;
}

}  // namespace

std::vector<ai::SharedPlayer> offered_ais(const Header& header) {
  return without_former_names(ai::roster(header.recipes, header.rules), header);
}

Loaded OpenStudy::replace(Loaded loaded) {
  std::swap(loaded_, loaded);
  mode_ = Mode::Play;
  view_ = {};
  choose_bot("");
  update();
  return loaded;
}

void OpenStudy::update() {
  if (std::exchange(replayed_view_, document().view()) == document().view()) return;
  const Game last = std::exchange(game_, game_at(study(), cursor()));
  if (last.position() != position()) chosen_point_.reset();

  before_last_move_.reset();
  if (const auto& move = tree().move(cursor())) {
    const Game before = game_at(study(), tree().parent(cursor()));
    if (!before.outcome().is_over() && before.position().turn == move->side)
      before_last_move_ = before.position();
  }

  const Header& header = study().header;
  if (std::exchange(studys_ai_, header.ai) != header.ai) choose_bot("");
  const std::pair players(header.players.black, header.players.white);
  if (std::exchange(studys_players_, players) != players) guests_ = {};
  const std::tuple wanted(header.rules, header.recipes);
  if (std::exchange(rostered_, wanted) != wanted || all_ais_.empty()) {
    all_ais_ = ai::roster(header.recipes, header.rules);
    guests_ = {};
  }
  roster_ = without_former_names(all_ais_, header);
}

explain::Voice OpenStudy::voice() const {
  return print::voice_for(study().header);
}

const ai::SharedPlayer& OpenStudy::find_ai(std::string_view name) const {
  const auto found =
      std::ranges::find(all_ais_, lowercase(name),
                        [](const ai::SharedPlayer& player) { return lowercase(player->name); });
  return found == all_ais_.end() ? all_ais_.front() : *found;
}

const ai::SharedPlayer& OpenStudy::find_ai_or_bot(std::string_view name) const {
  const auto bot = std::ranges::find(bots_, name, &ai::Player::name);
  return bot == bots_.end() ? find_ai(name) : *bot;
}

const ai::SharedPlayer& OpenStudy::ai_for(Side side) const {
  const Header& header = study().header;
  if (const Page* shown = page()) {
    if (!shown->ai.empty()) return find_ai(shown->ai);
    // What a learner tries in the Lab must not change a page's answer.
    const ai::SharedPlayer& studys = find_ai(header.ai);
    return studys->decide.recipe() == nullptr ? studys : find_ai(studys->decide.recipe()->base);
  }
  // A rated game and a lesson have their own AIs.
  const bool shows_bot = workspace_ != Workspace::Play && workspace_ != Workspace::Learn;
  if (shows_bot && guests_[side] != nullptr) return guests_[side];
  if (const auto bot = std::ranges::find(bots_, chosen_bot_, &ai::Player::name);
      shows_bot && bot != bots_.end())
    return *bot;
  return find_ai(header.players[side].empty() ? header.ai : header.players[side]);
}

const Page* OpenStudy::page() const {
  return workspace_ == Workspace::Learn ? tree().page(cursor()) : nullptr;
}

void OpenStudy::choose_point(std::optional<Point> point) {
  if (!point || position().rules.size.contains(*point)) chosen_point_ = point;
}

}  // namespace stonelens::app
