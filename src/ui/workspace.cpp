#include "ui/workspace.hpp"

#include "app/analysis_commands.hpp"
#include "app/lab_commands.hpp"
#include "app/learn_commands.hpp"
#include "explain/game_words.hpp"
#include "ui/board/toolbars.hpp"
#include "ui/learn/course_panel.hpp"
#include "ui/learn/page_panel.hpp"
#include "ui/learn/question.hpp"
#include "ui/panels/defenses_panel.hpp"
#include "ui/panels/engine_panel.hpp"
#include "ui/panels/forbidden_panel.hpp"
#include "ui/panels/perfect_panel.hpp"
#include "ui/panels/review_panel.hpp"
#include "ui/panels/scores_panel.hpp"
#include "ui/panels/search_bar.hpp"
#include "ui/panels/win_lines_panel.hpp"
#include "ui/panels/win_panel.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Layout;

// At scale 1.
constexpr float kNarrowestBoard = 400;
constexpr float kLowestForTwoColumns = 520;

float toolbar_height(const Context& ui) {
  return ImGui::GetFrameHeight() + ui.px(5);
}

template <class Panel>
auto drawing(Panel& panel) {
  return [&panel](Context& ui, const Rect& area) { panel.draw(ui, area); };
}

/// Takes a strip and the gap below it.
Rect cut_bar(const Context& ui, Rect& area, float height) {
  const Rect bar = area.cut_top(height);
  area.cut_top(ui.px(5));
  return bar;
}

template <class Command, class Tab>
void draw_tab_bar(Context& ui, Rect& area, const std::vector<Label>& names, Tab selected) {
  const Region bar("tabs", cut_bar(ui, area, ImGui::GetFrameHeight()), kNoScrolling);
  if (const auto picked = segmented(ui, "Tab", names, static_cast<std::size_t>(selected)))
    ui.send(Command{static_cast<Tab>(*picked)});
}

void draw_unreachable_bar(Context& ui, Rect& area) {
  if (const auto why = explain::unreachable_in_words(ui.state.game, ui.state.voice()))
    draw_fitted(ui, cut_bar(ui, area, ui.px(16)), tr("No game reaches this position.") + " " + *why,
                {Font::Small, ui.theme.warning});
}

void draw_hidden_panel(Context& ui, const Rect& area) {
  const Region panel("hidden", draw_card(ui, area));
  hint(ui,
       tr("The AI's decision would give the answer away. It shows here once you have answered."));
}

}  // namespace

void Workspace::draw_board(Context& ui, Rect area) {
  Rect top = area.cut_top(toolbar_height(ui));
  Rect bottom = area.cut_bottom(toolbar_height(ui));
  board_.draw(ui, area);
  draw_top_toolbar(ui, top.cut_top(ImGui::GetFrameHeight()));
  draw_bottom_toolbar(ui, bottom.cut_bottom(ImGui::GetFrameHeight()));
  ui.probe->first_panel_control = ui.probe->controls.size();
  // The board has shown the last frame's wishes; the panels now state this frame's.
  ui.view.preview.reset();
  ui.view.resting_preview.reset();
}

Slot Workspace::decision_slot(float Layout::* share) {
  return {drawing(decision_), 380, "Decision splitter", share, 165};
}

Slot Workspace::study_slot() {
  return {.draw = drawing(study_), .can_wait = true, .id = PanelId::Study};
}

Columns Workspace::explain_panels(const app::State& state) {
  // Tic-tac-toe never has fouls, and its eight small boards can use the room.
  const bool is_tiny = state.position().rules.is_tic_tac_toe();
  return {
      {decision_slot(&Layout::decision), study_slot()},
      {{draw_scores_panel, 300, "Scores splitter", &Layout::scores, 220},
       {draw_win_lines_panel, 190, "Win lines splitter", &Layout::win_lines},
       {.draw = draw_forbidden_panel, .height = is_tiny ? 62.0F : 170.0F, .is_footer = is_tiny}}};
}

Columns Workspace::analyze_panels(const app::State& state) {
  Columns columns{
      .right = {{draw_review_panel, 340, "Review splitter", &Layout::review, 165}, study_slot()}};
  columns.right.front().id = PanelId::Review;
  if (!solver::can_search_wins(state.position().rules)) {
    columns.left = {{draw_perfect_panel, 300, "Perfect play splitter", &Layout::lab, 165},
                    decision_slot(nullptr)};
    return columns;
  }
  // Perfect play says all that the defenses would.
  const bool is_small = solver::can_solve_perfectly(state.position()).has_value();
  const float engine = 116 + (20 * static_cast<float>(state.settings.engine_lines));
  columns.left = {{draw_engine_panel, engine, "Engine splitter", &Layout::engine, engine},
                  {draw_win_panel, app::proof_of(state) == nullptr ? 140.0F : 260.0F,
                   "Proof splitter", &Layout::proof},
                  {is_small ? draw_perfect_panel : draw_defenses_panel, 180}};
  columns.left.front().id = PanelId::Engine;
  return columns;
}

Columns Workspace::lab_panels(const app::State& state) {
  if (state.lab_tab == app::LabTab::Search) return {{{drawing(search_)}}};
  const bool is_custom = state.shown_ai()->decide.recipe() != nullptr;
  const bool has_rungs = state.position().rules.is_tic_tac_toe();
  return {{{drawing(recipe_), has_rungs || is_custom ? 400.0F : 290.0F}},
          {decision_slot(&Layout::lab), {drawing(trial_), 320}}};
}

Columns Workspace::learn_panels(const app::State& state) {
  Columns columns{.left = {{draw_page_panel, state.page() == nullptr ? 170.0F : 600.0F}},
                  .right = {{draw_course_panel, 480}}};
  if (state.is_writing()) {
    columns.left = {{draw_page_panel, 400, "Page splitter", &Layout::decision, 165}, study_slot()};
    columns.left.front().can_wait = true;
    columns.right = {{drawing(page_editor_), state.page() == nullptr ? 190.0F : 480.0F}};
  } else if (state.learn_tab == app::LearnTab::Ai) {
    columns.right = {decision_slot(&Layout::lab), {draw_scores_panel, 300}};
    if (state.quiz.is_open()) columns.right = {{draw_hidden_panel, 100}};
  }
  return columns;
}

Columns Workspace::arrange(Context& ui, Rect& area) {
  const app::State& state = ui.state;
  if (state.workspace == app::Workspace::Learn) {
    draw_tab_bar<app::cmd::SetLearnTab>(
        ui, area, {msg("Course"), msg("The AI's view"), msg("Write")}, state.learn_tab);
    return learn_panels(state);
  }
  if (state.quiz.is_open()) return {{{draw_prediction_panel}}};
  if (state.quiz.exercise()) {
    const float text =
        measure(ui, state.quiz.message().text, Font::Body, area.width() - ui.px(26)).y;
    draw_prediction_result(ui, cut_bar(ui, area, std::min(text + ui.px(17), area.height() / 3)));
  }
  if (state.workspace == app::Workspace::Lab) {
    draw_tab_bar<app::cmd::SetLabTab>(ui, area, {msg("Change an AI"), msg("Watch a search")},
                                      state.lab_tab);
    return lab_panels(state);
  }
  if (state.workspace == app::Workspace::Explain) return explain_panels(state);
  draw_search_bar(ui, cut_bar(ui, area, ImGui::GetFrameHeight()));
  draw_unreachable_bar(ui, area);
  return analyze_panels(state);
}

void Workspace::draw(Context& ui, Rect area) {
  const float column = ui.px(kNarrowestColumn + 6);
  const bool two_columns = area.width() >= ui.px(kNarrowestBoard) + (2 * column) &&
                           area.height() >= ui.px(kLowestForTwoColumns);
  const float panels = (two_columns ? 2 * column : column + ui.px(10)) + ui.px(6);
  const float chosen = ui.state.settings.layout.board;
  const float square = std::max(area.height() - (2 * toolbar_height(ui)), ui.px(kNarrowestBoard));
  const float width = std::min(chosen > 0 ? chosen * area.width() : square, area.width() - panels);
  draw_board(ui, split(ui, "Board splitter", area, Axis::Horizontal, &Layout::board,
                       width / (area.width() - ui.px(6)), ui.px(kNarrowestColumn)));
  const Columns columns = arrange(ui, area);
  // A column that has just appeared cannot scroll yet.
  const bool is_new = std::exchange(shown_, ui.state.workspace) != ui.state.workspace;
  const auto to_show = is_new ? std::nullopt : std::exchange(ui.view.panel_to_show, std::nullopt);
  if (two_columns) {
    draw_side_by_side(ui, area, columns);
  } else {
    draw_scrolling(ui, area, columns, to_show);
  }
}

}  // namespace stonelens::ui
