#include "app/lab/tournament.hpp"

#include <algorithm>

#include "app/session.hpp"
#include "base/text.hpp"
#include "coach/tournament_words.hpp"
#include "formats/small_text.hpp"

namespace stonelens::app {
namespace {

coach::Field read_places(const std::vector<std::filesystem::path>& places,
                         const Work<coach::Field>& work) {
  coach::Field field;
  for (const auto& place : places)
    coach::add_to_field(field, place, formats::read_small_text, work.stop);
  return field;
}

coach::TournamentResult play_rounds(const coach::TournamentPlan& plan,
                                    const Work<coach::TournamentResult>& work) {
  return coach::tournament(plan, work.stop, work.show);
}

}  // namespace

Tournament::Tournament(Services& services, OpenStudy& open)
    : Part(services, open),
      reading_(executor(), Priority::Long, read_places),
      rounds_(executor(), Priority::Long, play_rounds) {}

void Tournament::follow() {
  std::tuple now(open().position().rules, open().roster(), is_reading());
  std::ranges::copy(open().bots(), std::back_inserter(std::get<1>(now)));
  if (now == fitted_for_) return;
  fitted_for_ = std::move(now);
  refit();
}

void Tournament::refit() {
  coach::Field field = reading_.output() == nullptr ? coach::Field() : *reading_.output();
  std::erase_if(field.entries, [&](const coach::Entry& entry) {
    return std::ranges::count(removed_sources_, entry.source) > 0;
  });
  for (const std::string& name : ais_) {
    if (const ai::SharedPlayer& player = open().find_ai_or_bot(name); player->name == name)
      field.entries.push_back({coach::entrant_of(player)});
  }
  field_ = coach::fitted(std::move(field), open().position().rules);
  // Those that another game or study has lost.
  for (const std::string& name : ais_) {
    if (open().find_ai_or_bot(name)->name != name)
      field_.left_out.push_back({name, tr("it is not an AI of this game and study")});
  }
}

void Tournament::add_place(const std::filesystem::path& place) {
  if (std::ranges::count(places_, place) == 0) {
    places_.push_back(place);
  } else {
    removed_sources_.clear();
  }
  reading_.ask(places_, reading_.take());
}

void Tournament::add_ai(const std::string& name) {
  if (std::ranges::count(ais_, name) == 0) ais_.push_back(name);
  refit();
}

void Tournament::remove(std::size_t index) {
  if (index >= field_.entries.size()) return;
  if (const coach::Entry& entry = field_.entries[index]; entry.source.empty()) {
    std::erase(ais_, entry.entrant.name);
  } else {
    removed_sources_.push_back(entry.source);
  }
  refit();
}

void Tournament::clear() {
  places_.clear();
  ais_.clear();
  removed_sources_.clear();
  reading_.clear();
  refit();
}

void Tournament::start(int games, std::chrono::milliseconds time) {
  constexpr int kOpeningStones = 3;
  const Header& header = open().study().header;
  coach::TournamentPlan plan = {{.rules = header.rules,
                                 .random_stones = header.rules.connect < kFive ? 0 : kOpeningStones,
                                 .pairs = games / 2,
                                 .time = time,
                                 .seed = header.seed,
                                 .jobs = executor().cores()}};
  for (const coach::Entry& entry : field_.entries) plan.entrants.push_back(entry.entrant);
  if (const auto fit = coach::check(plan); !fit) {
    tell(as_sentence(fit.error().message), Severity::Warning);
    return;
  }
  rounds_.ask(std::move(plan));
}

void open_tournament_game(Session& session, std::size_t index) {
  const auto& rounds = session.lab.tournament.rounds();
  if (rounds.output() == nullptr || index >= rounds.output()->games.size()) return;
  const coach::TournamentGame& game = rounds.output()->games[index];
  const auto& entrants = rounds.input()->entrants;
  const PerSide<coach::Entrant> players = {entrants[game.players.black],
                                           entrants[game.players.white]};
  std::string comment =
      tr("Game {number} of the tournament, {black} against {white}.", "number"_a = index + 1,
         "black"_a = players.black.name, "white"_a = players.white.name);
  if (!game.record.remark.empty()) comment = sentences({comment, as_sentence(game.record.remark)});
  open_played_game(session, game.record.game, players, comment);
}

void export_tournament(Session& session, const std::filesystem::path& path) {
  const auto& rounds = session.lab.tournament.rounds();
  if (rounds.output() == nullptr) return;
  session.files.export_to(path, ".csv",
                          [csv = coach::tournament_csv(*rounds.input(), *rounds.output())](
                              const std::stop_token& /*stop*/) { return Exported{csv}; });
}

}  // namespace stonelens::app
