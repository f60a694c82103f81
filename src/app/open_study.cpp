#include "app/open_study.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "print/study_voice.hpp"

namespace stonelens::app {

Loaded OpenStudy::replace(Loaded loaded) {
  std::swap(loaded_, loaded);
  mode_ = Mode::Play;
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
  const std::pair wanted(header.rules, header.recipes);
  if (std::exchange(rostered_, wanted) != wanted || roster_.empty())
    roster_ = ai::roster(header.recipes, header.rules);
}

explain::Voice OpenStudy::voice() const {
  return print::voice_for(study().header);
}

const ai::SharedPlayer& OpenStudy::find_ai(std::string_view name) const {
  const auto found =
      std::ranges::find(roster_, lowercase(name),
                        [](const ai::SharedPlayer& player) { return lowercase(player->name); });
  return found == roster_.end() ? roster_.front() : *found;
}

const ai::SharedPlayer& OpenStudy::ai_for(Side side) const {
  const Header& header = study().header;
  if (const Page* shown = page()) {
    if (!shown->ai.empty()) return find_ai(shown->ai);
    // What a learner tries in the Lab must not change a page's answer.
    const ai::SharedPlayer& studys = find_ai(header.ai);
    return studys->decide.recipe() == nullptr ? studys : find_ai(studys->decide.recipe()->base);
  }
  return find_ai(header.players[side].empty() ? header.ai : header.players[side]);
}

const Page* OpenStudy::page() const {
  return workspace_ == Workspace::Learn ? tree().page(cursor()) : nullptr;
}

void OpenStudy::choose_point(std::optional<Point> point) {
  if (!point || position().rules.size.contains(*point)) chosen_point_ = point;
}

}  // namespace stonelens::app
