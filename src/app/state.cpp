#include "app/state.hpp"

#include "base/text.hpp"
#include "coach/study_voice.hpp"

namespace stonelens::app {

Game State::game_on_board() const {
  Game shown = game;
  for (const Move& move : quiz.played()) shown.play(move);
  for (const Move& move : walk) shown.play(move);
  return shown;
}

explain::Voice State::voice() const {
  return coach::voice_for(study().header);
}

Clock::time_point State::next_beat() const {
  const std::chrono::duration<float> beat(1 / settings.steps_per_second);
  return now + std::chrono::duration_cast<Clock::duration>(beat);
}

bool State::is_working() const {
  return loading.job.is_running() || analysis.running() || analyst.is_running() ||
         review.is_running() || match.is_running();
}

const ai::SharedPlayer& State::find_ai(std::string_view name) const {
  const auto found = std::ranges::find(roster, lowercase(name), [](const ai::SharedPlayer& player) {
    return lowercase(player->name);
  });
  return found == roster.end() ? roster.front() : *found;
}

const ai::SharedPlayer& State::ai_for(Side side) const {
  const Header& header = study().header;
  if (const Page* shown = page()) {
    if (!shown->ai.empty()) return find_ai(shown->ai);
    // What a learner tries in the Lab must not change a page's answer.
    const ai::SharedPlayer& studys = find_ai(header.ai);
    return studys->decide.recipe() == nullptr ? studys : find_ai(studys->decide.recipe()->base);
  }
  return find_ai(header.players[side].empty() ? header.ai : header.players[side]);
}

const Page* State::page() const {
  return workspace == Workspace::Learn ? study().tree.page(study().cursor()) : nullptr;
}

Overlays State::overlays() const {
  if (const Page* shown = page()) return shown->overlays;
  if (quiz.is_open()) return {.numbers = settings.show_numbers};
  // Analyze keeps the board for the engine and for facts.
  const bool has_scores = workspace != Workspace::Analyze && !watch.is_active();
  return {settings.show_scores && has_scores, settings.show_lines, settings.show_fouls,
          settings.show_threats, settings.show_numbers};
}

}  // namespace stonelens::app
