#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {
namespace {

Action go(Id id, Message text, Key key, app::Heading heading) {
  return {id, text, {key}, sends({&app::Editing::go, heading}), [heading](const Session& session) {
            return app::destination(session.open.study(), heading) != NodeId::None;
          }};
}

/// In a lesson the same keys turn the pages.
Action sidestep(Id id, Message text, Key key, app::Heading heading, int pages) {
  Action step = go(id, text, key, heading);
  const auto has_pages = [](const Session& session) {
    return session.open.workspace() == app::Workspace::Learn && !session.learn.pages().empty();
  };
  step.enabled = [has_pages, usual = step.enabled](const Session& session) {
    return has_pages(session) || usual(session);
  };
  step.run = [has_pages, pages, usual = step.run](Context& ui, const Session& session) {
    if (has_pages(session)) {
      ui.send({&app::Learn::go_to_page, session.learn.page_number().value_or(0) + pages});
    } else {
      usual(ui, session);
    }
  };
  return step;
}

bool has_thought(const Session& session) {
  return session.explain.thought() != nullptr;
}
bool is_analyzing(const Session& session) {
  return session.open.workspace() == app::Workspace::Analyze;
}

void move_or_pause(Context& ui, const Session& session) {
  if (session.learn.quiz.is_open()) {
    ui.send(&app::Quiz::reveal);
  } else if (session.learn.is_learning()) {
    ui.run(action(Id::NextVariation));
  } else if (session.analyze.analyst.output().failure) {
    ui.send(&app::Analyst::toggle);
  } else if (session.play.is_ai_playing()) {
    ui.send(&app::Play::pause);
  } else {
    ui.send(app::play_ai_move);
  }
}

/// Through the proof if one is shown, and else through the decision.
Run steps(int count) {
  return [count](Context& ui, const Session& session) {
    if (session.analyze.proofs.proof() == nullptr) {
      // Beside the proofs there is no Decision panel to explain the steps.
      if (!is_analyzing(session) || !solver::can_search_wins(ui.open.position().rules))
        ui.send({&app::Stepper::step_by, count});
      return;
    }
    const auto walked = std::ssize(session.analyze.proofs.walk());
    ui.send({&app::Proofs::walk_to, static_cast<std::size_t>(std::max<std::ptrdiff_t>(
                                        0, count > 0 ? walked + 1 : walked - 2))});
  };
}

void review(Context& ui, const Session&) {
  ui.send(&app::Review::toggle);
  ui.view.panel_to_show = PanelId::Review;
}

Action turning_point(Id id, Message text, Key key, bool is_next) {
  return {id,
          text,
          {key, false, true},
          [is_next](Context& ui, const Session& session) {
            ui.send({&app::Editing::go_to, session.analyze.review.turning_point(is_next)});
          },
          [is_next](const Session& session) {
            return session.analyze.review.turning_point(is_next) != NodeId::None;
          }};
}

void dismiss(Context& ui, const Session&) {
  ui.send(&app::Proofs::stop);
  ui.send(&app::Review::stop);
  ui.send(&app::Trials::stop);
  ui.send({&app::Proofs::walk_to, 0});
  ui.send({&app::Stepper::show, {}});
  ui.send({&app::OpenStudy::choose_point, {}});
  for (const app::Notice& notice : ui.services.notices.shown())
    ui.send({&app::Notices::dismiss, notice.id});
}

}  // namespace

std::vector<Action> game_actions() {
  using enum app::Heading;
  return {
      {Id::AiMove, msg("Let the AI move, or pause it"), {Key::Space}, move_or_pause, has_thought},
      {Id::TakeBack,
       msg("Take back"),
       {Key::Backspace},
       [](Context& ui, const Session& session) {
         ui.send(session.learn.is_learning() ? app::Command(&app::Quiz::restart)
                                             : app::Command(&app::Play::take_back));
       },
       [](const Session& session) {
         return session.open.tree().move(session.open.cursor()).has_value();
       }},
      {Id::Pass, msg("Pass"), ctrl('P'), sends({&app::Play::move, {}}),
       [](const Session& session) {
         return !session.open.is_over() && !session.open.position().rules.is_tic_tac_toe() &&
                !session.learn.is_learning();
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
       sends(&app::Stepper::toggle_playback),
       has_thought},
      {Id::Review, msg("Review the game"), ctrl_shift('R'), review},
      turning_point(Id::PreviousTurningPoint, msg("Previous turning point"), Key::Left, false),
      turning_point(Id::NextTurningPoint, msg("Next turning point"), Key::Right, true),
      {Id::ToggleAnalysis, msg("Pause or resume the engine"), ctrl('A'),
       sends(&app::Analyst::toggle), is_analyzing},
      {Id::Engines, msg("Engines"), {}, opens(engines_dialog)},
      {Id::Dismiss, msg("Stop, leave steps, clear messages"), {Key::Escape}, dismiss},
  };
}

}  // namespace stonelens::ui::action_list
