#include "app/analysis_commands.hpp"
#include "app/clipboard_commands.hpp"
#include "app/edit_commands.hpp"
#include "app/engine_commands.hpp"
#include "app/file_commands.hpp"
#include "app/learn_commands.hpp"
#include "app/play_commands.hpp"
#include "app/review_commands.hpp"
#include "app/save_commands.hpp"
#include "app/view_commands.hpp"
#include "ui/actions.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;
using app::Settings;
using app::State;
using Id = ActionId;
using Run = std::function<void(Context&)>;

constexpr Chord ctrl(Key key) {
  return {key, true};
}
constexpr Chord ctrl(char letter) {
  return {letter_key(letter), true};
}
constexpr Chord ctrl_shift(char letter) {
  return {letter_key(letter), true, true};
}

Run sends(app::Command command) {
  return [held = std::move(command)](Context& ui) { ui.send(held); };
}

Run opens(std::unique_ptr<Dialog> (*make)(const State&)) {
  return [make](Context& ui) { ui.view.dialog = make(ui.state); };
}

Action toggle(Id id, std::string_view text, Chord chord, bool Settings::* flag) {
  return {.id = id,
          .text = text,
          .chord = chord,
          .run = [flag](Context& ui) { ui.set(flag, !(ui.state.settings.*flag)); },
          .checked = [flag](const State& state) { return state.settings.*flag; }};
}

Action mode(Id id, std::string_view text, Chord chord, app::Mode which) {
  return {.id = id,
          .text = text,
          .chord = chord,
          .run =
              [which](Context& ui) {
                ui.send(cmd::SetMode{ui.state.mode == which ? app::Mode::Play : which});
              },
          .checked = [which](const State& state) { return state.mode == which; }};
}

Action go(Id id, std::string_view text, Key key, cmd::Heading heading) {
  return {id, text, {key}, sends(cmd::Go{heading}), [heading](const State& state) {
            return app::destination(state.study(), heading) != NodeId::None;
          }};
}

/// In a lesson the same keys turn the pages.
Action sidestep(Id id, std::string_view text, Key key, cmd::Heading heading, int pages) {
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

Run zooms(float factor) {
  return [factor](Context& ui) {
    ui.set(&Settings::zoom, std::clamp(std::round(ui.state.settings.zoom * factor * 20) / 20,
                                       app::kMinZoom, app::kMaxZoom));
  };
}

bool has_thought(const State& state) {
  return state.thought() != nullptr;
}
bool is_below_root(const State& state) {
  return state.study().cursor() != NodeId::Root;
}

bool is_in_variation(const State& state) {
  const Tree& tree = state.study().tree;
  for (NodeId node = state.study().cursor(); node != NodeId::Root; node = tree.parent(node)) {
    if (tree.first_child(tree.parent(node)) != node) return true;
  }
  return false;
}

template <class Enum>
Enum next_of(Enum value, std::initializer_list<Enum> cycle) {
  const auto* found = std::ranges::find(cycle, value);
  return found + 1 < cycle.end() ? *(found + 1) : *cycle.begin();
}

void next_tool(Context& ui) {
  View& view = ui.view;
  using enum MarkKind;
  if (ui.state.mode == app::Mode::Edit)
    view.stone_tool = next_of(view.stone_tool, {Cell::Black, Cell::White, Cell::Empty});
  if (ui.state.mode == app::Mode::Mark)
    view.mark_tool = next_of(view.mark_tool, {Triangle, Square, Circle, Cross, Label, Arrow});
}

void move_or_pause(Context& ui) {
  if (ui.state.quiz.is_open()) {
    ui.send(cmd::Reveal{});
  } else if (ui.state.is_learning()) {
    action(Id::NextVariation).run(ui);
  } else if (ui.state.watch.is_active()) {
    ui.send(cmd::StepBy{1});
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
      ui.send(cmd::StepBy{count});
      return;
    }
    const auto walked = std::ssize(ui.state.walk);
    ui.send(cmd::WalkTo{static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(0, count > 0 ? walked + 1 : walked - 2))});
  };
}

bool is_predicting(const State& state) {
  return state.prediction != TaskKind::None;
}

bool is_analyzing(const State& state) {
  return state.workspace == app::Workspace::Analyze;
}

Action workspace(Id id, std::string_view text, Key digit, app::Workspace which) {
  return {.id = id,
          .text = text,
          .chord = ctrl(digit),
          .run = sends(cmd::SetWorkspace{which}),
          .checked = [which](const State& state) { return state.workspace == which; }};
}

void dismiss(Context& ui) {
  ui.send(cmd::StopSearching{});
  ui.send(cmd::WalkTo{0});
  ui.send(cmd::ShowStep{});
  ui.send(cmd::ChoosePoint{});
  for (const app::Notice& notice : ui.state.notices.shown()) ui.send(cmd::DismissNotice{notice.id});
}

std::vector<Action> file_actions() {
  return {
      {Id::NewGame, "New game", ctrl('N'), opens(new_game_dialog)},
      {Id::Open, "Open", ctrl('O'), opens(open_dialog)},
      {Id::Recover, "Recover", {}, opens(recover_dialog)},
      {Id::Save, "Save", ctrl('S'), sends(cmd::Save{})},
      {Id::SaveAs, "Save as", ctrl_shift('S'), sends(cmd::SaveAs{})},
      {Id::Export, "Export", ctrl_shift('E'), opens(export_dialog)},
      {Id::Quit, "Quit", ctrl('Q'), sends(cmd::Quit{})},
  };
}

std::vector<Action> edit_actions() {
  return {
      {Id::Undo, "Undo", ctrl('Z'), sends(cmd::Undo{}),
       [](const State& state) { return state.document.history().last() != nullptr; }},
      {Id::Redo, "Redo", ctrl('Y'), sends(cmd::Redo{}),
       [](const State& state) { return state.document.history().can_redo(); }},
      {Id::Copy, "Copy the moves", ctrl('C'), sends(cmd::CopyMoves{})},
      {Id::Paste, "Paste moves or a game", ctrl('V'),
       [](Context& ui) { ui.send(cmd::Paste{ui.host.read_clipboard()}); }},
      mode(Id::EditMode, "Edit stones", ctrl('E'), app::Mode::Edit),
      mode(Id::MarkMode, "Draw marks", ctrl('D'), app::Mode::Mark),
      {Id::NextTool, "Next stone or mark tool", ctrl(Key::Tab), next_tool},
      {Id::SwitchTurn, "Switch the side to move", ctrl('T'),
       [](Context& ui) { ui.send(cmd::SetTurn{opponent(ui.state.position().turn)}); }},
      {Id::Clear, "Clear the board", ctrl(Key::Delete), sends(cmd::ClearBoard{})},
      {Id::Rotate, "Rotate clockwise", ctrl('R'), sends(cmd::TurnBoard{kRotateRight})},
      {Id::Mirror, "Mirror left to right", ctrl('M'), sends(cmd::TurnBoard{kMirrorLeftRight})},
      {Id::Flip, "Mirror top to bottom", ctrl_shift('M'), sends(cmd::TurnBoard{kMirrorTopBottom})},
      {Id::ShiftLeft, "Shift left", ctrl(Key::Left), sends(cmd::ShiftBoard{-1, 0})},
      {Id::ShiftRight, "Shift right", ctrl(Key::Right), sends(cmd::ShiftBoard{1, 0})},
      {Id::ShiftUp, "Shift up", ctrl(Key::Up), sends(cmd::ShiftBoard{0, -1})},
      {Id::ShiftDown, "Shift down", ctrl(Key::Down), sends(cmd::ShiftBoard{0, 1})},
      {Id::Comment, "Write a note", ctrl('K'),
       [](Context& ui) {
         ui.view.tab = StudyTab::Moves;
         ui.view.wants_comment = true;
       }},
      {Id::ClearMarks,
       "Clear this move's marks",
       {},
       sends(cmd::ClearMarks{}),
       [](const State& state) {
         return !state.study().tree.notes(state.study().cursor()).marks.empty();
       }},
      {Id::Promote, "Make this the main line", ctrl('U'),
       [](Context& ui) { ui.send(cmd::PromoteBranch{ui.state.study().cursor()}); },
       is_in_variation},
      {Id::DeleteBranch,
       "Delete from this move on",
       {Key::Delete},
       [](Context& ui) { ui.send(cmd::DeleteBranch{ui.state.study().cursor()}); },
       is_below_root},
  };
}

std::vector<Action> game_actions() {
  using enum cmd::Heading;
  return {
      {Id::AiMove, "Let the AI move, or pause it", {Key::Space}, move_or_pause, has_thought},
      {Id::TakeBack,
       "Take back",
       {Key::Backspace},
       [](Context& ui) {
         ui.send(ui.state.is_learning() ? app::Command(cmd::TryAgain{}) : cmd::TakeBack{});
       },
       [](const State& state) {
         return state.study().tree.move(state.study().cursor()).has_value();
       }},
      {Id::Pass, "Pass", ctrl('P'), sends(cmd::Play{}),
       [](const State& state) {
         return !state.game.outcome().is_over() && !state.position().rules.is_tic_tac_toe() &&
                !state.is_learning();
       }},
      toggle(Id::AiWaits, "The AI waits before it plays", ctrl('W'), &Settings::ai_waits),
      toggle(Id::FoulsLose, "A forbidden click loses", {}, &Settings::fouls_lose),
      {Id::Rules, "Rule and players", ctrl('G'), opens(rules_dialog)},
      {Id::Information, "Information", ctrl('I'), opens(information_dialog)},
      {Id::GameList, "Games in this file", ctrl('L'), opens(game_list_dialog)},
      go(Id::FirstMove, "First move", Key::Home, Start),
      go(Id::PreviousMove, "Previous move", Key::Left, Back),
      go(Id::NextMove, "Next move", Key::Right, Forward),
      go(Id::LastMove, "Last move", Key::End, End),
      sidestep(Id::PreviousVariation, "Previous variation or page", Key::PageUp, PreviousVariation,
               -1),
      sidestep(Id::NextVariation, "Next variation or page", Key::PageDown, NextVariation, 1),
      {Id::PreviousStep, "Previous step", {Key::Up}, steps(-1), has_thought},
      {Id::NextStep, "Next step", {Key::Down}, steps(1), has_thought},
      {Id::PlaySteps, "Play the steps", {Key::F9}, sends(cmd::ToggleStepPlayback{}), has_thought},
      {Id::Review, "Review the game", ctrl_shift('R'), sends(cmd::ToggleReview{})},
      {Id::ToggleAnalysis, "Pause or resume the engine", ctrl('A'), sends(cmd::ToggleAnalysis{}),
       is_analyzing},
      {Id::Engines, "Engines", {}, opens(engines_dialog)},
      {Id::Dismiss, "Stop, leave steps, clear messages", {Key::Escape}, dismiss},
  };
}

std::vector<Action> view_actions() {
  using explain::Heat;
  using enum StudyTab;
  return {
      workspace(Id::Explain, "Explain: how an AI decides", Key::One, app::Workspace::Explain),
      workspace(Id::Analyze, "Analyze: engine, proofs, review", Key::Two, app::Workspace::Analyze),
      workspace(Id::Lab, "Lab: change an AI, watch a search", Key::Three, app::Workspace::Lab),
      workspace(Id::Learn, "Learn: lessons and puzzles", Key::Four, app::Workspace::Learn),
      {.id = Id::Predict,
       .text = "Predict, then reveal",
       .chord = ctrl('B'),
       .run =
           [](Context& ui) {
             ui.send(
                 cmd::SetPrediction{is_predicting(ui.state) ? TaskKind::None : TaskKind::AiMove});
           },
       .checked = is_predicting},
      {.id = Id::Present,
       .text = "Present: large, answers hidden",
       .chord = ctrl_shift('P'),
       .run = sends(cmd::TogglePresentation{}),
       .checked = [](const State& state) { return state.is_presenting; }},
      {Id::Hint, "Give a hint", ctrl('H'), sends(cmd::AskForHint{}),
       [](const State& state) {
         return state.quiz.is_open() && state.quiz.hints() < coach::kHintLevels;
       }},
      toggle(Id::ShowScores, "Show scores and the AI's choice", {Key::F2}, &Settings::show_scores),
      toggle(Id::ShowLines, "Show the fullest win lines", {Key::F3}, &Settings::show_lines),
      toggle(Id::ShowFouls, "Show fouls", {Key::F4}, &Settings::show_fouls),
      toggle(Id::ShowThreats, "Show threats", {Key::F5}, &Settings::show_threats),
      toggle(Id::ShowNumbers, "Show move numbers", {Key::F6}, &Settings::show_numbers),
      {Id::NextHeat,
       "Attack, defense or total",
       {Key::F7},
       [](Context& ui) {
         ui.set(&Settings::heat,
                next_of(ui.state.settings.heat, {Heat::Attack, Heat::Defense, Heat::Total}));
       }},
      {Id::NextTab,
       "Moves, Why, Threats or Compare",
       {Key::F8},
       [](Context& ui) { ui.view.tab = next_of(ui.view.tab, {Moves, Why, Threats, Compare}); }},
      toggle(Id::LightTheme, "Light theme", ctrl_shift('L'), &Settings::light_theme),
      {Id::ZoomIn, "Larger", ctrl(Key::Plus), zooms(1.12F)},
      {Id::ZoomOut, "Smaller", ctrl(Key::Minus), zooms(1 / 1.12F)},
      {Id::ZoomReset, "Normal size", ctrl(Key::Zero),
       [](Context& ui) { ui.set(&Settings::zoom, 1.0F); }},
      {Id::ResetLayout,
       "Reset the layout",
       {},
       [](Context& ui) { ui.set(&Settings::layout, app::Layout{}); }},
      {Id::Help, "Help and keys", {Key::F1}, opens(help_dialog)},
      {Id::Menu, "Open the menus", {Key::F10}, [](Context& ui) { ui.view.wants_menu = true; }},
  };
}

}  // namespace

std::span<const Action> all_actions() {
  static const std::vector<Action> kActions = [] {
    std::vector<Action> all;
    for (const auto group : {file_actions, edit_actions, game_actions, view_actions})
      std::ranges::move(group(), std::back_inserter(all));
    return all;
  }();
  return kActions;
}

}  // namespace stonelens::ui
