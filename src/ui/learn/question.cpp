#include "explain/decision/branch_words.hpp"
#include "ui/actions.hpp"
#include "ui/learn/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using Phase = app::Quiz::Phase;

void draw_branches(Context& ui, const ai::Player& player) {
  for (const ai::Branch branch : player.branches) {
    const Label name(to_string(branch), explain::in_words(branch));
    if (branch != player.branches.front()) same_line_if_room(button_width(ui, name.text));
    if (button(ui, {"Guess " + name.name, name.text})) ui.send({&app::Quiz::guess, branch});
  }
}

}  // namespace

void draw_quiz_message(Context& ui, const app::Learn& learn) {
  const app::Quiz& quiz = learn.quiz;
  if (quiz.is_thinking()) {
    hint(ui, tr("Checking"));
    return;
  }
  if (quiz.message().text.empty()) return;
  Color color = 0;
  if (quiz.phase() == Phase::Solved) color = ui.theme.tones.chosen;
  if (quiz.phase() == Phase::Wrong) color = ui.theme.warning;
  statement_row(ui, "Feedback", quiz.message(), {.text = {Font::Body, color}});
  ui.view.resting_preview = quiz.message().highlight;
}

void draw_question(Context& ui, const app::Learn& learn, const std::function<void()>& draw_input) {
  const app::Quiz& quiz = learn.quiz;
  const coach::Exercise& exercise = *quiz.exercise();
  prose(ui, coach::question_of(exercise), {Font::Strong});
  if (quiz.is_open() && exercise.task.kind == TaskKind::Branch) draw_branches(ui, *exercise.player);
  draw_input();
  if (learn.is_writing()) return;
  draw_quiz_message(ui, learn);
  ImGui::Spacing();
  if (quiz.is_open()) {
    action_button(ui, ActionId::Hint, {"Hint", quiz.hints() == 0 ? tr("Hint") : tr("More help")});
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, msg("Show the answer"), {.tip = to_string(Chord{Key::Space})}))
      ui.send(&app::Quiz::reveal);
    if (quiz.played().empty()) return;
    same_line_if_room(button_width(ui, tr("Start over")));
  }
  if (button(ui, msg("Start over"), {.flat = true})) ui.send(&app::Quiz::restart);
}

void draw_prediction_panel(Context& ui, const app::Learn& learn, const Rect& area) {
  constexpr std::array kKinds = {TaskKind::AiMove, TaskKind::Branch, TaskKind::Cutoff};
  const Region panel("prediction", draw_card(ui, area));
  panel_title(ui, tr("PREDICT"),
              tr("The panels come back when you have guessed right, or asked for the answer."));
  same_line_at_right(button_width(ui, tr("Leave")));
  action_button(ui, ActionId::Predict, msg("Leave"), {.flat = true});
  if (const auto picked = segmented(ui, "Predict", {msg("Move"), msg("Branch"), msg("Cut-off")},
                                    std::ranges::find(kKinds, learn.prediction()) - kKinds.begin()))
    ui.send({&app::Learn::set_prediction, kKinds[*picked]});
  ImGui::Spacing();
  draw_question(ui, learn);
}

void draw_prediction_result(Context& ui, const app::Learn& learn, const Rect& area) {
  const Region panel("prediction result", draw_card(ui, area));
  draw_quiz_message(ui, learn);
}

}  // namespace stonelens::ui
