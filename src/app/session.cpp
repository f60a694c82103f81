#include "app/session.hpp"

#include <tuple>

#include "app/tabs.hpp"

namespace stonelens::app {

Session::Session(Services& shared, Tabs& all)
    : services(shared), tabs(all), analyze(services, open, tabs.collections) {
  follow();
}

void Session::execute(const Command& command) {
  command(*this);
  follow();
}

void Session::tick() {
  const Thought* thought = explain.thought();
  if (thought != nullptr && thought->decision.resigns) contest.take_resignation();
  if (!files.is_asking()) play.take_turn(thought);
  follow();
}

void Session::follow() {
  files.follow();
  merging.follow();
  learn.greet_document();
  open.update();
  bots.follow();
  contest.follow(files.is_asking());
  files.set_game_running(contest.is_running() && contest.last() != NodeId::Root);
  drill.follow();
  if (contest.is_running()) {
    Programs programs;
    programs[opponent(contest.user())] = contest.terms()->opponent.program;
    play.set_programs(programs);
  }
  const bool holds_back = learn.is_presenting() && (open.workspace() == Workspace::Explain ||
                                                    open.workspace() == Workspace::Lab);
  explain.stepper.hold_back(holds_back);
  lab.watch.stepper.hold_back(holds_back || learn.prediction() != TaskKind::None);
  lab.follow();
  lab.tournament.follow();
  learn.follow(lab.watch.is_active());
  editing.follow(learn.is_writing());
  explain.follow(learn.quiz.is_open());
  if (!open.is_hidden()) tabs.collections.follow(open);
  analyze.follow();
  play.follow({.is_predicting = learn.prediction() != TaskKind::None || holds_back,
               .is_stepping = stepper().step().has_value(),
               .is_loading = files.loading().is_running() || merging.is_running(),
               .contest_time = contest.time_for_move()});
}

Deadline Session::next_deadline() const {
  return soonest(
      {files.deadline(), stepper().next_beat(), contest.deadline(), drill.deadline(),
       files.is_asking() || explain.insight() == nullptr ? Deadline() : play.deadline()});
}

bool Session::is_working() const {
  return files.loading().is_running() || merging.is_running() || analyze.is_working() ||
         analyze.collections.reading() != nullptr || lab.is_working() || services.memory.is_busy();
}

Game Session::game_on_board() const {
  if (invites_to_play()) return Game(open.position().rules);
  Game shown = open.game();
  for (const Move& move : learn.quiz.played()) shown.play(move);
  for (const Move& move : analyze.proofs.walk()) shown.play(move);
  return shown;
}

Overlays Session::overlays() const {
  const Settings& settings = services.settings;
  if (const Page* page = open.page()) return page->overlays;
  if (learn.quiz.is_open() || open.workspace() == Workspace::Play)
    return {.numbers = settings.show_numbers};
  // Analyze keeps the board for the engine and for facts.
  const bool has_scores = open.workspace() != Workspace::Analyze && !lab.watch.is_active();
  return {settings.show_scores && has_scores, settings.show_lines, settings.show_fouls,
          settings.show_threats, settings.show_numbers};
}

template <class Target>
Target& part_of(Session& session) {
  auto& [services, tabs, visit, open, files, editing, merging, play, contest, drill, bots, explain,
         analyze, lab, learn] = session;
  Stepper& stepper = lab.watch.is_active() ? lab.watch.stepper : explain.stepper;
  return std::get<Target&>(
      std::tie(services, services.notices, open, files, editing, play, contest, explain, stepper,
               analyze, analyze.proofs, analyze.analyst, analyze.review, lab, lab.recipes,
               lab.watch, lab.trials, learn, learn.quiz, merging, tabs, drill, analyze.collections,
               analyze.explorer, services.memory, lab.tournament, lab.training, bots));
}

template Services& part_of(Session&);
template Notices& part_of(Session&);
template Memory& part_of(Session&);
template OpenStudy& part_of(Session&);
template Files& part_of(Session&);
template Editing& part_of(Session&);
template Play& part_of(Session&);
template Contest& part_of(Session&);
template Drill& part_of(Session&);
template Tabs& part_of(Session&);
template Analyze& part_of(Session&);
template Bots& part_of(Session&);
template Explain& part_of(Session&);
template Stepper& part_of(Session&);
template Proofs& part_of(Session&);
template Analyst& part_of(Session&);
template Review& part_of(Session&);
template Collections& part_of(Session&);
template Explorer& part_of(Session&);
template Merging& part_of(Session&);
template Lab& part_of(Session&);
template Recipes& part_of(Session&);
template SearchWatch& part_of(Session&);
template Trials& part_of(Session&);
template Training& part_of(Session&);
template Tournament& part_of(Session&);
template Learn& part_of(Session&);
template Quiz& part_of(Session&);

}  // namespace stonelens::app
