#include "app/analysis_commands.hpp"
#include "app/engine_commands.hpp"
#include "app/learn_commands.hpp"
#include "app/play_commands.hpp"
#include "app/review_commands.hpp"
#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {
namespace {

Action go(Id id, Message text, Key key, cmd::Heading heading) {
  return {id, text, {key}, sends(cmd::Go{heading}), [heading](const State& state) {
            return app::destination(state.study(), heading) != NodeId::None;
          }};
}

/// In a lesson the same keys turn the pages.
Action sidestep(Id id, Message text, Key key, cmd::Heading heading, int pages) {
  Action step = go(id, text, key, heading);
  const auto has_pages = [](const State& state) {
    return state.workspace == app::Workspace::Learn && !state.pages.empty();
  };
  step.enabled = [has_pages, usual = step.enabled](const State& state) {
    return has_pages(state) || usual(state);
  };
  step.run = [has_pages, pages, usual = step.run](Context& ui) {
    if (has_pages(ui.state)) {
      ui.send(cmd::GoToPage{app::page_number(ui.state).value_or(0) + pages});
    } else {
      usual(ui);
    }
  };
  return step;
}

bool has_thought(const State& state) {
  return state.thought() != nullptr;
}
bool is_analyzing(const State& state) {
  return state.workspace == app::Workspace::Analyze;
}

void move_or_pause(Context& ui) {
  if (ui.state.quiz.is_open()) {
    ui.send(cmd::Reveal{});
  } else if (ui.state.is_learning()) {
    action(Id::NextVariation).run(ui);
  } else if (ui.state.analyst.output().failure) {
    ui.send(cmd::ToggleAnalysis{});
  } else if (app::ai_is_playing(ui.state)) {
    ui.send(cmd::PauseAi{});
  } else {
    ui.send(cmd::PlayAiMove{});
  }
}

/// Through the proof if one is shown, and else through the decision.
Run steps(int count) {
  return [count](Context& ui) {
    if (app::proof_of(ui.state) == nullptr) {
      // Beside the proofs there is no Decision panel to explain the steps.
      if (!is_analyzing(ui.state) || !solver::can_search_wins(ui.state.position().rules))
        ui.send(cmd::StepBy{count});
      return;
    }
    const auto walked = std::ssize(ui.state.walk);
    ui.send(cmd::WalkTo{static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(0, count > 0 ? walked + 1 : walked - 2))});
  };
}

void review(Context& ui) {
  ui.send(cmd::ToggleReview{});
  ui.view.panel_to_show = PanelId::Review;
}

Action turning_point(Id id, Message text, Key key, bool is_next) {
  return {
      id,
      text,
      {key, false, true},
      [is_next](Context& ui) { ui.send(cmd::GoTo{app::turning_point(ui.state, is_next)}); },
      [is_next](const State& state) { return app::turning_point(state, is_next) != NodeId::None; }};
}

void dismiss(Context& ui) {
  ui.send(cmd::StopSearching{});
  ui.send(cmd::WalkTo{0});
  ui.send(cmd::ShowStep{});
  ui.send(cmd::ChoosePoint{});
  for (const app::Notice& notice : ui.state.notices.shown()) ui.send(cmd::DismissNotice{notice.id});
}

}  // namespace

std::vector<Action> game_actions() {
  using enum cmd::Heading;
  return {
      {Id::AiMove, msg("Let the AI move, or pause it"), {Key::Space}, move_or_pause, has_thought},
      {Id::TakeBack,
       msg("Take back"),
       {Key::Backspace},
       [](Context& ui) {
         ui.send(ui.state.is_learning() ? app::Command(cmd::TryAgain{}) : cmd::TakeBack{});
       },
       [](const State& state) {
         return state.study().tree.move(state.study().cursor()).has_value();
       }},
      {Id::Pass, msg("Pass"), ctrl('P'), sends(cmd::Play{}),
       [](const State& state) {
         return !state.game.outcome().is_over() && !state.position().rules.is_tic_tac_toe() &&
                !state.is_learning();
       }},
      toggle(Id::AiWaits, msg("The AI waits before it plays"), ctrl('W'), &Settings::ai_waits),
      toggle(Id::FoulsLose, msg("A forbidden click loses"), {}, &Settings::fouls_lose),
      {Id::Rules, msg("Rule and players"), ctrl('G'), opens(rules_dialog)},
      {Id::Information, msg("Information"), ctrl('I'), opens(information_dialog)},
      {Id::GameList, msg("Games in this file"), ctrl('L'), opens(game_list_dialog)},
      go(Id::FirstMove, msg("First move"), Key::Home, Start),
      go(Id::PreviousMove, msg("Previous move"), Key::Left, Back),
      go(Id::NextMove, msg("Next move"), Key::Right, Forward),
      go(Id::LastMove, msg("Last move"), Key::End, End),
      sidestep(Id::PreviousVariation, msg("Previous variation or page"), Key::PageUp,
               PreviousVariation, -1),
      sidestep(Id::NextVariation, msg("Next variation or page"), Key::PageDown, NextVariation, 1),
      {Id::PreviousStep, msg("Previous step"), {Key::Up}, steps(-1), has_thought},
      {Id::NextStep, msg("Next step"), {Key::Down}, steps(1), has_thought},
      {Id::PlaySteps,
       msg("Play the steps"),
       {Key::F9},
       sends(cmd::ToggleStepPlayback{}),
       has_thought},
      {Id::Review, msg("Review the game"), ctrl_shift('R'), review},
      turning_point(Id::PreviousTurningPoint, msg("Previous turning point"), Key::Left, false),
      turning_point(Id::NextTurningPoint, msg("Next turning point"), Key::Right, true),
      {Id::ToggleAnalysis, msg("Pause or resume the engine"), ctrl('A'),
       sends(cmd::ToggleAnalysis{}), is_analyzing},
      {Id::Engines, msg("Engines"), {}, opens(engines_dialog)},
      {Id::Dismiss, msg("Stop, leave steps, clear messages"), {Key::Escape}, dismiss},
  };
}

}  // namespace stonelens::ui::action_list
