#include <algorithm>
#include <vector>

#include "app/edit/clipboard.hpp"
#include "app/files/exports.hpp"
#include "app/tabs.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/explorer.hpp"
#include "ui/analyze/memory.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui {
namespace {
namespace action_list {

using app::Editing;
using app::Session;
using app::Settings;
using Id = ActionId;
using Run = decltype(Action::run);

constexpr Chord kNoKey;

constexpr Chord plain(Key key) {
  return {key};
}
constexpr Chord ctrl(Key key) {
  return {key, true};
}
constexpr Chord ctrl(char character) {
  return {key_for(character), true};
}
constexpr Chord ctrl_shift(char character) {
  return {key_for(character), true, true};
}

Run sends(app::Command command) {
  return [held = std::move(command)](Context& ui, const Session&) { ui.send(held); };
}

Run opens(std::unique_ptr<Dialog> (*make)(const Session&)) {
  return [make](Context& ui, const Session&) { ui.show_dialog(make); };
}

template <class T>
Run resets(T Settings::* field) {
  return [field](Context& ui, const Session&) { ui.set(field, Settings{}.*field); };
}

/// An action that shows whether it is on.
Action option(Id id, Message text, Chord chord, Run run, Action::Test is_on) {
  return {
      .id = id, .text = text, .chord = chord, .run = std::move(run), .checked = std::move(is_on)};
}

Action toggle(Id id, Message text, Chord chord, bool Settings::* flag) {
  const auto run = [flag](Context& ui, const Session&) { ui.set(flag, !(ui.settings.*flag)); };
  return option(id, text, chord, run,
                [flag](const Session& session) { return session.services.settings.*flag; });
}

template <class Enum>
Enum next_of(Enum value, std::initializer_list<Enum> cycle) {
  const auto found = std::ranges::find(cycle, value);
  return found + 1 < cycle.end() ? *(found + 1) : *cycle.begin();
}

void choose_file_to_merge(Context& ui, const Session&) {
  ui.view.dialog = games_file_dialog(ui, msg("Merge into this study"), msg("Merge"),
                                     with_file(&app::Merging::start));
}

bool has_tabs(const Session& session) {
  return session.tabs.all().size() > 1;
}

void begin_drill(Session& session, Side side) {
  session.contest.leave();
  session.drill.begin(side);
}

Action drill(Id id, Message text, Side side) {
  return {id, text, kNoKey, sends({begin_drill, side}), [](const Session& session) {
            return session.open.tree().first_child(NodeId::Root) != NodeId::None &&
                   !session.contest.is_running();
          }};
}

std::vector<Action> file_actions() {
  return {
      {Id::NewGame, msg("New game"), ctrl('N'),
       [](Context& ui, const Session& session) {
         ui.open.workspace() == app::Workspace::Play && !session.is_drilling()
             ? ui.send(&app::Contest::leave)
             : ui.show_dialog(new_game_dialog);
       }},
      {Id::Open, msg("Open"), ctrl('O'), [](Context& ui, const Session&) { choose_study(ui); }},
      {Id::Examples, msg("Examples and options"), kNoKey, opens(open_dialog)},
      {Id::Merge, msg("Merge into this study"), kNoKey, choose_file_to_merge},
      {Id::Recover, msg("Recover"), kNoKey, opens(recover_dialog)},
      {Id::Save, msg("Save"), ctrl('S'), sends(&app::Files::save)},
      {Id::SaveAs, msg("Save as"), ctrl_shift('S'), sends(&app::Files::save_as)},
      {Id::Export, msg("Export"), ctrl_shift('E'), opens(export_dialog)},
      {Id::Quit, msg("Quit"), ctrl('Q'), sends(&app::Tabs::quit)},
      {Id::NewTab, msg("New tab"), ctrl_shift('N'), sends(&app::Tabs::open_new)},
      {Id::CloseTab, msg("Close the tab"), ctrl_shift('W'),
       [](Context& ui, const Session& session) {
         ui.send({&app::Tabs::close, session.tabs.shown_index()});
       },
       has_tabs},
      {Id::PreviousStudy, msg("Previous tab"), ctrl(Key::PageUp),
       sends({&app::Tabs::show_next, -1}), has_tabs},
      {Id::NextStudy, msg("Next tab"), ctrl(Key::PageDown), sends({&app::Tabs::show_next, 1}),
       has_tabs},
  };
}

Action mode(Id id, Message text, Chord chord, app::Mode which) {
  const auto is_on = [which](const Session& session) { return session.open.mode() == which; };
  const auto run = [=](Context& ui, const Session& session) {
    ui.send({&app::OpenStudy::set_mode, is_on(session) ? app::Mode::Play : which});
  };
  return option(id, text, chord, run, is_on);
}

Run at_cursor(void (Editing::*edit)(NodeId)) {
  return [edit](Context& ui, const Session&) { ui.send({edit, ui.open.cursor()}); };
}

void write_note(Context& ui, const Session& session) {
  const bool has_notes = ui.open.workspace() == app::Workspace::Explain ||
                         ui.open.workspace() == app::Workspace::Analyze ||
                         session.learn.is_writing();
  if (!has_notes) ui.send({&app::OpenStudy::set_workspace, app::Workspace::Explain});
  if (session.learn.quiz.is_open() && !session.learn.is_writing())
    ui.send({&app::Learn::set_prediction, TaskKind::None});
  ui.show_tab(StudyTab::Moves);
  ui.view.field_to_focus =
      session.learn.is_writing() && ui.open.page() != nullptr ? "Page text" : "Note";
}

void next_tool(Context& ui, const Session&) {
  View& view = ui.view;
  using enum MarkKind;
  if (ui.open.mode() == app::Mode::Edit)
    view.stone_tool = next_of(view.stone_tool, {StoneTool::Black, StoneTool::White,
                                                StoneTool::Alternate, StoneTool::Erase});
  if (ui.open.mode() == app::Mode::Mark)
    view.mark_tool = next_of(view.mark_tool, {Triangle, Square, Circle, Cross, Label, Arrow});
}

std::vector<Action> edit_actions() {
  return {
      {Id::Undo, msg("Undo"), ctrl('Z'), sends(&Editing::undo),
       [](const Session& session) { return session.open.document().can_undo(); }},
      {Id::Redo, msg("Redo"), ctrl('Y'), sends(&Editing::redo),
       [](const Session& session) { return session.open.document().can_redo(); }},
      {Id::Copy, msg("Copy the moves"), ctrl('C'), sends(app::copy_moves)},
      {Id::CopyLink, msg("Copy link"), kNoKey, sends(app::copy_link)},
      {Id::CopyPicture, msg("Copy the board as a picture"), kNoKey, sends(app::copy_picture)},
      {Id::Paste, msg("Paste moves or a game"), ctrl('V'),
       [](Context& ui, const Session&) {
         if (const auto text = ui.host.read_clipboard()) ui.send({app::paste, *text});
       }},
      mode(Id::EditMode, msg("Edit stones"), ctrl('E'), app::Mode::Edit),
      mode(Id::MarkMode, msg("Draw marks"), ctrl('D'), app::Mode::Mark),
      {Id::NextTool, msg("Next stone or mark tool"), ctrl(Key::Tab), next_tool},
      {Id::SwitchTurn, msg("Switch the side to move"), ctrl('T'),
       [](Context& ui, const Session&) {
         ui.send({&Editing::set_turn, opponent(ui.open.position().turn)});
       }},
      {Id::Clear, msg("Clear the board"), ctrl(Key::Delete), sends(&Editing::clear_board)},
      {Id::Rotate, msg("Rotate clockwise"), ctrl('R'), sends({&Editing::turn, kRotateRight})},
      {Id::Mirror, msg("Mirror left to right"), ctrl('M'),
       sends({&Editing::turn, kMirrorLeftRight})},
      {Id::Flip, msg("Mirror top to bottom"), ctrl_shift('M'),
       sends({&Editing::turn, kMirrorTopBottom})},
      {Id::ShiftLeft, msg("Shift left"), ctrl(Key::Left), sends({&Editing::shift, -1, 0})},
      {Id::ShiftRight, msg("Shift right"), ctrl(Key::Right), sends({&Editing::shift, 1, 0})},
      {Id::ShiftUp, msg("Shift up"), ctrl(Key::Up), sends({&Editing::shift, 0, -1})},
      {Id::ShiftDown, msg("Shift down"), ctrl(Key::Down), sends({&Editing::shift, 0, 1})},
      {Id::Comment, msg("Write a note"), ctrl('K'), write_note},
      {Id::ClearMarks, msg("Clear this move's marks"), kNoKey, sends(&Editing::clear_marks),
       [](const Session& session) {
         return !session.open.tree().notes(session.open.cursor()).marks.empty();
       }},
      {Id::Promote, msg("Make this the main line"), ctrl('U'), at_cursor(&Editing::promote),
       [](const Session& session) {
         return !session.open.tree().is_on_main_line(session.open.cursor());
       }},
      {Id::DeleteBranch, msg("Delete from this move on"), plain(Key::Delete),
       at_cursor(&Editing::delete_branch),
       [](const Session& session) {
         return session.open.cursor() != NodeId::Root ||
                (session.learn.is_writing() && session.open.page() != nullptr);
       }},
  };
}

Action go(Id id, Message text, Key key, app::Heading heading) {
  return {id, text, {key}, sends({&Editing::go, heading}), [heading](const Session& session) {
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
bool is_playing(const Session& session) {
  return session.open.workspace() == app::Workspace::Play;
}

bool is_analyzing(const Session& session) {
  return session.open.workspace() == app::Workspace::Analyze;
}

void move_or_pause(Context& ui, const Session& session) {
  if (session.learn.quiz.is_open()) {
    ui.send(&app::Quiz::reveal);
  } else if (is_holding_back(session)) {
    ui.send({&app::Stepper::show, {}});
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
    if (!is_analyzing(session)) {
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
  const auto target = [is_next](const Session& session) {
    return session.analyze.review.turning_point(is_next);
  };
  const auto run = [=](Context& ui, const Session& session) {
    ui.send({&Editing::go_to, target(session)});
  };
  const auto exists = [=](const Session& session) { return target(session) != NodeId::None; };
  return {id, text, {.key = key, .shift = true}, run, exists};
}

void dismiss(Context& ui, const Session& session) {
  if (session.learn.is_presenting()) ui.send(&app::Learn::toggle_presentation);
  ui.send(&app::Proofs::stop);
  ui.send(&app::Review::stop);
  ui.send(&app::Analyze::stop_expansion);
  ui.send(&app::Trials::stop);
  ui.send({&app::Proofs::walk_to, 0});
  ui.send({&app::Stepper::show, {}});
  ui.send({&app::OpenStudy::choose_point, {}});
  for (const app::Notice& notice : ui.services.notices.shown())
    ui.send({&app::Notices::dismiss, notice.id});
}

std::vector<Action> game_actions() {
  using enum app::Heading;
  return {
      {Id::AiMove, msg("Let the AI move, or pause it"), plain(Key::Space), move_or_pause,
       [](const Session& session) { return has_thought(session) || is_playing(session); }},
      {Id::TakeBack, msg("Take back"), plain(Key::Backspace),
       [](Context& ui, const Session& session) {
         if (is_playing(session)) {
           ui.send(&app::Contest::take_back);
         } else {
           ui.send(session.learn.is_learning() ? app::Command(&app::Quiz::restart)
                                               : app::Command(&app::Play::take_back));
         }
       },
       [](const Session& session) {
         return is_playing(session) ? session.contest.can_take_back()
                                    : session.open.tree().move(session.open.cursor()).has_value();
       }},
      drill(Id::DrillBlack, msg("Drill this study as Black"), Side::Black),
      drill(Id::DrillWhite, msg("Drill this study as White"), Side::White),
      {Id::Pass, msg("Pass"), ctrl('P'), sends({&app::Play::move, {}}),
       [](const Session& session) {
         return !session.open.is_over() && !session.open.position().rules.is_tic_tac_toe() &&
                !session.learn.is_learning();
       }},
      toggle(Id::AiWaits, msg("The AI waits before it plays"), ctrl('W'), &Settings::ai_waits),
      toggle(Id::FoulsLose, msg("A forbidden click loses"), kNoKey, &Settings::fouls_lose),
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
      {Id::PreviousStep, msg("Previous step"), plain(Key::Up), steps(-1), has_thought},
      {Id::NextStep, msg("Next step"), plain(Key::Down), steps(1), has_thought},
      {Id::PlaySteps, msg("Play the steps"), plain(Key::F9), sends(&app::Stepper::toggle_playback),
       has_thought},
      {Id::Review, msg("Review the game"), ctrl_shift('R'), review},
      turning_point(Id::PreviousTurningPoint, msg("Previous turning point"), Key::Left, false),
      turning_point(Id::NextTurningPoint, msg("Next turning point"), Key::Right, true),
      {Id::ToggleAnalysis, msg("Stop or resume the searches"), ctrl('A'),
       sends(&app::Analyze::toggle), is_analyzing},
      {Id::Engines, msg("Engines"), kNoKey, opens(engines_dialog)},
      {Id::Collections, msg("Collections"), kNoKey,
       [](Context& ui, const Session& session) {
         ui.send({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
         ui.view.dialog = collections_dialog(session.analyze.collections);
       }},
      {Id::Expand, msg("Expand from here"), kNoKey, sends(&app::Analyze::expand),
       [](const Session& session) { return session.analyze.expander.can_start(); }},
      {Id::Memory, msg("Memory"), kNoKey,
       [](Context& ui, const Session&) { ui.view.dialog = memory_dialog(ui); }},
      {Id::Dismiss, msg("Stop, leave steps, clear messages"), plain(Key::Escape), dismiss},
  };
}

Run zooms(float factor) {
  return [factor](Context& ui, const Session&) {
    ui.set(&Settings::zoom, std::clamp(std::round(ui.settings.zoom * factor * 20) / 20,
                                       app::kMinZoom, app::kMaxZoom));
  };
}

bool is_predicting(const Session& session) {
  return session.learn.prediction() != TaskKind::None;
}

void toggle_prediction(Context& ui, const Session& session) {
  const TaskKind wanted = is_predicting(session) ? TaskKind::None : TaskKind::AiMove;
  ui.send({&app::Learn::set_prediction, wanted});
}

Action workspace(Id id, Message text, Chord chord, app::Workspace which) {
  return option(id, text, chord, sends({&app::OpenStudy::set_workspace, which}),
                [which](const Session& session) { return session.open.workspace() == which; });
}

std::vector<Action> view_actions() {
  using enum explain::Heat;
  using enum StudyTab;
  return {
      workspace(Id::Home, msg("workspace", "Home"), ctrl(Key::Home), app::Workspace::Home),
      workspace(Id::Play, msg("Play: a game with no hints"), ctrl('1'), app::Workspace::Play),
      workspace(Id::Explain, msg("Explain: how an AI decides"), ctrl('2'), app::Workspace::Explain),
      workspace(Id::Analyze, msg("Analyze: engine, proofs, review"), ctrl('3'),
                app::Workspace::Analyze),
      workspace(Id::Lab, msg("Lab: change an AI, watch a search"), ctrl('4'), app::Workspace::Lab),
      workspace(Id::Learn, msg("Learn: lessons and puzzles"), ctrl('5'), app::Workspace::Learn),
      option(Id::Predict, msg("Predict, then reveal"), ctrl('B'), toggle_prediction, is_predicting),
      option(Id::Present, msg("Present: for a projector"), ctrl_shift('P'),
             sends(&app::Learn::toggle_presentation),
             [](const Session& session) { return session.learn.is_presenting(); }),
      {Id::Hint, msg("Give a hint"), ctrl('H'), sends(&app::Quiz::hint),
       [](const Session& session) {
         return session.learn.quiz.is_open() && session.learn.quiz.hints() < coach::kHintLevels;
       }},
      toggle(Id::ShowScores, msg("Show scores and the AI's choice"), plain(Key::F2),
             &Settings::show_scores),
      toggle(Id::ShowLines, msg("Show the fullest win lines"), plain(Key::F3),
             &Settings::show_lines),
      toggle(Id::ShowFouls, msg("Show fouls"), plain(Key::F4), &Settings::show_fouls),
      toggle(Id::ShowThreats, msg("Show threats"), plain(Key::F5), &Settings::show_threats),
      toggle(Id::ShowNumbers, msg("Show move numbers"), plain(Key::F6), &Settings::show_numbers),
      {Id::NextHeat, msg("Attack, defense or total"), plain(Key::F7),
       [](Context& ui, const Session&) {
         ui.set(&Settings::heat, next_of(ui.settings.heat, {Attack, Defense, Total}));
       }},
      {Id::NextTab, msg("Moves, Why, Threats or Compare"), plain(Key::F8),
       [](Context& ui, const Session&) {
         ui.show_tab(next_of(ui.view.tab, {Moves, Why, Threats, Compare}));
       }},
      option(Id::RotateView, msg("Rotate the view"), {.key = Key::Up, .shift = true},
             sends({&app::OpenStudy::turn_view, kRotateRight}),
             [](const Session& session) {
               return session.open.view() != Symmetry() && session.open.view() != kMirrorLeftRight;
             }),
      option(Id::MirrorView, msg("Mirror the view"), {.key = Key::Down, .shift = true},
             sends({&app::OpenStudy::turn_view, kMirrorLeftRight}),
             [](const Session& session) {
               const Symmetry view = session.open.view();
               return view.transpose != (view.flip_x != view.flip_y);
             }),
      toggle(Id::Animate, msg("Animate"), kNoKey, &Settings::animates),
      toggle(Id::LightTheme, msg("Light theme"), ctrl_shift('L'), &Settings::light_theme),
      {Id::ZoomIn, msg("Larger"), ctrl('+'), zooms(1.12F)},
      {Id::ZoomOut, msg("Smaller"), ctrl('-'), zooms(1 / 1.12F)},
      {Id::ZoomReset, msg("Normal size"), ctrl('0'), resets(&Settings::zoom)},
      {Id::ResetLayout, msg("Reset the layout"), kNoKey, resets(&Settings::layout)},
      {Id::Help, msg("Help and keys"), plain(Key::F1), opens(help_dialog)},
      {Id::Menu, msg("Open the menus"), plain(Key::F10),
       [](Context& ui, const Session&) { ui.view.menus.wanted = 0; }},
  };
}

}  // namespace action_list
}  // namespace

std::span<const ActionGroup> action_groups() {
  using namespace action_list;
  static const std::vector<ActionGroup> kGroups = {{msg("Game"), game_actions()},
                                                   {msg("View"), view_actions()},
                                                   {msg("File"), file_actions()},
                                                   {msg("Edit"), edit_actions()}};
  return kGroups;
}

}  // namespace stonelens::ui
