#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {
namespace {

Run zooms(float factor) {
  return [factor](Context& ui, const Session&) {
    ui.set(&Settings::zoom, std::clamp(std::round(ui.settings.zoom * factor * 20) / 20,
                                       app::kMinZoom, app::kMaxZoom));
  };
}

bool is_predicting(const Session& session) {
  return session.learn.prediction() != TaskKind::None;
}

Action workspace(Id id, Message text, Key digit, app::Workspace which) {
  return {.id = id,
          .text = text,
          .chord = ctrl(digit),
          .run = sends({&app::OpenStudy::set_workspace, which}),
          .checked = [which](const Session& session) { return session.open.workspace() == which; }};
}

}  // namespace

std::vector<Action> view_actions() {
  using explain::Heat;
  using enum StudyTab;
  return {
      workspace(Id::Explain, msg("Explain: how an AI decides"), Key::One, app::Workspace::Explain),
      workspace(Id::Analyze, msg("Analyze: engine, proofs, review"), Key::Two,
                app::Workspace::Analyze),
      workspace(Id::Lab, msg("Lab: change an AI, watch a search"), Key::Three, app::Workspace::Lab),
      workspace(Id::Learn, msg("Learn: lessons and puzzles"), Key::Four, app::Workspace::Learn),
      {.id = Id::Predict,
       .text = msg("Predict, then reveal"),
       .chord = ctrl('B'),
       .run =
           [](Context& ui, const Session& session) {
             ui.send({&app::Learn::set_prediction,
                      is_predicting(session) ? TaskKind::None : TaskKind::AiMove});
           },
       .checked = is_predicting},
      {.id = Id::Present,
       .text = msg("Present: large, answers hidden"),
       .chord = ctrl_shift('P'),
       .run = sends(&app::Learn::toggle_presentation),
       .checked = [](const Session& session) { return session.learn.is_presenting(); }},
      {Id::Hint, msg("Give a hint"), ctrl('H'), sends(&app::Quiz::hint),
       [](const Session& session) {
         return session.learn.quiz.is_open() && session.learn.quiz.hints() < coach::kHintLevels;
       }},
      toggle(Id::ShowScores, msg("Show scores and the AI's choice"), {Key::F2},
             &Settings::show_scores),
      toggle(Id::ShowLines, msg("Show the fullest win lines"), {Key::F3}, &Settings::show_lines),
      toggle(Id::ShowFouls, msg("Show fouls"), {Key::F4}, &Settings::show_fouls),
      toggle(Id::ShowThreats, msg("Show threats"), {Key::F5}, &Settings::show_threats),
      toggle(Id::ShowNumbers, msg("Show move numbers"), {Key::F6}, &Settings::show_numbers),
      {Id::NextHeat,
       msg("Attack, defense or total"),
       {Key::F7},
       [](Context& ui, const Session&) {
         ui.set(&Settings::heat,
                next_of(ui.settings.heat, {Heat::Attack, Heat::Defense, Heat::Total}));
       }},
      {Id::NextTab,
       msg("Moves, Why, Threats or Compare"),
       {Key::F8},
       [](Context& ui, const Session&) {
         ui.show_tab(next_of(ui.view.tab, {Moves, Why, Threats, Compare}));
       }},
      toggle(Id::LightTheme, msg("Light theme"), ctrl_shift('L'), &Settings::light_theme),
      {Id::ZoomIn, msg("Larger"), ctrl(Key::Plus), zooms(1.12F)},
      {Id::ZoomOut, msg("Smaller"), ctrl(Key::Minus), zooms(1 / 1.12F)},
      {Id::ZoomReset, msg("Normal size"), ctrl(Key::Zero),
       [](Context& ui, const Session&) { ui.set(&Settings::zoom, 1.0F); }},
      {Id::ResetLayout,
       msg("Reset the layout"),
       {},
       [](Context& ui, const Session&) { ui.set(&Settings::layout, app::Layout{}); }},
      {Id::Help, msg("Help and keys"), {Key::F1}, opens(help_dialog)},
      {Id::Menu,
       msg("Open the menus"),
       {Key::F10},
       [](Context& ui, const Session&) { ui.view.menus.wanted = 0; }},
  };
}

}  // namespace stonelens::ui::action_list
