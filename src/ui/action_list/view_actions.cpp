#include "app/analysis_commands.hpp"
#include "app/learn_commands.hpp"
#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {
namespace {

Run zooms(float factor) {
  return [factor](Context& ui) {
    ui.set(&Settings::zoom, std::clamp(std::round(ui.state.settings.zoom * factor * 20) / 20,
                                       app::kMinZoom, app::kMaxZoom));
  };
}

bool is_predicting(const State& state) {
  return state.prediction != TaskKind::None;
}

Action workspace(Id id, std::string_view text, Key digit, app::Workspace which) {
  return {.id = id,
          .text = text,
          .chord = ctrl(digit),
          .run = sends(cmd::SetWorkspace{which}),
          .checked = [which](const State& state) { return state.workspace == which; }};
}

}  // namespace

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
       [](Context& ui) { ui.show_tab(next_of(ui.view.tab, {Moves, Why, Threats, Compare})); }},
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
      {Id::Menu, "Open the menus", {Key::F10}, [](Context& ui) { ui.view.menus.wanted = 0; }},
  };
}

}  // namespace stonelens::ui::action_list
