#include "ui/panel_choice.hpp"

#include "explain/decision/why_not.hpp"
#include "explain/game/game_words.hpp"
#include "ui/actions.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

using app::Layout;

/// Binds a panel to the parts that it draws.
template <class Panel, class... Parts>
auto drawing(Panel& panel, const Parts&... parts) {
  return [&](Context& ui, const Rect& area) {
    if constexpr (std::is_function_v<Panel>) {
      panel(ui, parts..., area);
    } else {
      panel.draw(ui, parts..., area);
    }
  };
}

/// Takes a strip and the gap below it.
Rect cut_bar(const Context& ui, Rect& area, float height) {
  const Rect bar = area.cut_top(height);
  area.cut_top(ui.px(5));
  return bar;
}

void draw_hidden_panel(Context& ui, const Rect& area) {
  const Region panel("hidden", draw_card(ui, area));
  hint(ui,
       tr("The AI's decision would give the answer away. It shows here once you have answered."));
}

Slot decision_slot(Panels& panels, const app::Session& session, float Layout::* share) {
  return {drawing(panels.decision, session.explain, session.play), 380, "Decision splitter", share,
          165};
}

Slot study_slot(Panels& panels, const app::Session& session) {
  return {.draw = drawing(panels.study, session.explain, session.analyze.review),
          .can_wait = true,
          .id = PanelId::Study};
}

Slot fitted(Slot slot, std::optional<PanelId> id = {}) {
  slot.fits = true;
  slot.id = id;
  return slot;
}

Columns play_panels(const app::Session& session) {
  if (session.drill.is_open()) return {{{drawing(draw_drill_panel, session.drill)}}};
  if (session.contest.terms()) return {{{drawing(draw_contest_panel, session.contest)}}};
  return {{{drawing(draw_invitation_panel)}}};
}

Columns explain_panels(Panels& panels, const app::Session& session) {
  const Slot scores{drawing(draw_scores_panel, session.explain), 300, "Scores splitter",
                    &Layout::scores, 220};
  const Slot win_lines{drawing(draw_win_lines_panel, session.explain), 190, "Win lines splitter",
                       &Layout::win_lines};
  Slot forbidden{drawing(draw_forbidden_panel, session.explain), 170};
  Columns columns{{decision_slot(panels, session, &Layout::decision), study_slot(panels, session)},
                  {scores, win_lines, forbidden}};
  const RuleSet& rules = session.open.position().rules;
  if (!rules.has_fouls()) columns.right.back() = fitted({forbidden.draw, 96});
  // Tic-tac-toe has its scores on the board, and its eight small boards can use the room.
  if (rules.is_tic_tac_toe()) {
    columns.left = {{columns.left.front().draw, 470}, fitted({columns.left.back().draw, 190})};
    columns.left.back().id = PanelId::Study;
    columns.left.back().can_wait = true;
    columns.right = {fitted({win_lines.draw, 300}), scores, fitted({forbidden.draw, 36})};
  }
  return columns;
}

Slot candidates_slot(Panels& panels, const app::Session& session) {
  const bool has_many_rows = !session.analyze.collections.files().empty() ||
                             session.analyze.analyst.aim() == app::Aim::FifthMoves;
  return {.draw = drawing(panels.candidates, session.analyze, session.explain),
          .splitter = "Candidates splitter",
          .share = &Layout::candidates,
          .lowest = has_many_rows ? 340.0F : 150.0F,
          .id = PanelId::Candidates};
}

Columns analyze_panels(Panels& panels, const app::Session& session) {
  return {{candidates_slot(panels, session), study_slot(panels, session),
           fitted({drawing(draw_review_panel, session.analyze.review), 90}, PanelId::Review)}};
}

Columns lab_panels(Panels& panels, const app::Session& session) {
  if (session.lab.tab() == app::LabTab::Search)
    return {{{drawing(panels.search, session.lab.watch)}}};
  if (session.lab.tab() == app::LabTab::Tournament)
    return {{{drawing(panels.tournament, session.lab.tournament)}}};
  const Slot recipe =
      fitted({drawing(panels.recipe, session.explain, session.lab.training), 290}, PanelId::Recipe);
  const Slot trial = fitted({drawing(panels.trial, session.lab.trials), 140}, PanelId::Trial);
  const Slot decision = decision_slot(panels, session, nullptr);
  if (session.lab.training.pupil())
    return {{recipe, {trial.draw, 200}},
            {fitted({drawing(panels.training, session.lab.training), 110}, PanelId::Training),
             decision}};
  // Tic-tac-toe has its scores on the board, and its audit fills a panel.
  if (session.open.position().rules.is_tic_tac_toe())
    return {{recipe, {trial.draw, 200}}, {decision}};
  return {{recipe, {drawing(draw_scores_panel, session.explain), 300}}, {trial, decision}};
}

Columns learn_panels(const Context& ui, Panels& panels, const app::Session& session, float height) {
  constexpr float kMostBesidePictures = 0.7F;
  const Slot page =
      fitted({drawing(panels.page, session.learn), 170},
             session.open.page() == nullptr ? std::nullopt : std::optional(PanelId::Page));
  Columns columns{{page, {drawing(panels.pages, session.learn), 320}}};
  // A long page needs the room more than the pictures of the others do.
  if (const auto told = ui.view.heights.find(PanelId::Page);
      page.id && told != ui.view.heights.end() && told->second > height * kMostBesidePictures)
    columns.left.pop_back();
  if (session.learn.is_writing()) {
    columns.left = {page, study_slot(panels, session)};
    columns.left.front().can_wait = true;
    columns.right = {{drawing(panels.page_editor, session.learn),
                      session.open.page() == nullptr ? 190.0F : 480.0F}};
    if (!session.learn.pages().empty())
      columns.right.push_back(fitted({drawing(draw_page_list, session.learn), 145}));
  } else if (session.learn.tab() == app::LearnTab::Ai) {
    columns.right = {decision_slot(panels, session, &Layout::lab),
                     {drawing(draw_scores_panel, session.explain), 300}};
    if (session.learn.quiz.is_open()) columns.right = {fitted({draw_hidden_panel, 70})};
  }
  return columns;
}

void draw_learn_tabs(Context& ui, const app::Learn& learn, Rect& area) {
  using enum app::LearnTab;
  std::vector<std::pair<app::LearnTab, Label>> tabs = {{Course, msg("Course")},
                                                       {Page, msg("Lesson")},
                                                       {Ai, msg("The AI's view")},
                                                       {Write, msg("Write")}};
  if (learn.pages().empty()) tabs.erase(tabs.begin() + 1, tabs.end() - 1);
  const Region bar("tabs", cut_bar(ui, area, ImGui::GetFrameHeight()), kNoScrolling);
  const auto names = mapped<Label>(tabs, [](const auto& tab) { return tab.second; });
  if (const auto picked = segmented(
          ui, "Tab", names, index_in(tabs, learn.tab(), [](const auto& tab) { return tab.first; })))
    ui.send({&app::Learn::set_tab, tabs[*picked].first});
}

void draw_lab_tabs(Context& ui, const app::Lab& lab) {
  if (const auto picked =
          segmented(ui, "Tab", {msg("Change an AI"), msg("Watch a search"), msg("Tournament")},
                    static_cast<std::size_t>(lab.tab())))
    ui.send({&app::Lab::set_tab, static_cast<app::LabTab>(*picked)});
}

/// Such a tab of the Lab is one panel, with its own sentence.
bool is_in_search_or_tournament(const app::Session& session) {
  return session.open.workspace() == app::Workspace::Lab &&
         (session.lab.tab() == app::LabTab::Search || session.lab.tab() == app::LabTab::Tournament);
}

bool is_asking_why(const app::Session& session) {
  return session.open.chosen_point() && session.explain.known().move;
}

/// What the class is to read now. Empty where the panel has its own.
explain::Statement sentence_of(const Context& ui, const app::Session& session) {
  const app::Workspace workspace = ui.open.workspace();
  if (workspace == app::Workspace::Analyze)
    return verdict_of(ui, session.analyze, app::assess(session.analyze, ui.open));
  if (workspace == app::Workspace::Play || workspace == app::Workspace::Learn ||
      is_in_search_or_tournament(session) || session.learn.quiz.is_open())
    return {};
  if (ui.open.is_over()) return explain::describe_outcome(ui.open.game(), ui.open.voice());
  const app::Thought* thought = session.explain.thought();
  if (thought == nullptr) return {tr("Thinking")};
  if (is_asking_why(session))
    return explain::why_not(thought->subject(), *ui.open.chosen_point()).verdict;
  return session.explain.known().move ? thought->summary
                                      : thought->steps[*session.explain.stepper.step()];
}

Slot presented_slot(Context& ui, Panels& panels, const app::Session& session) {
  if (ui.open.workspace() == app::Workspace::Play) return play_panels(session).left.front();
  if (ui.open.workspace() == app::Workspace::Learn) return {drawing(panels.page, session.learn)};
  if (session.learn.quiz.is_open()) return {drawing(draw_prediction_panel, session.learn)};
  if (ui.open.workspace() == app::Workspace::Analyze) return candidates_slot(panels, session);
  if (ui.open.workspace() == app::Workspace::Lab) draw_lab_tabs(ui, session.lab);
  if (is_in_search_or_tournament(session)) return lab_panels(panels, session).left.front();
  if (ui.open.workspace() == app::Workspace::Lab) ImGui::SameLine();
  const std::vector<Label> names = {msg("Decision"), msg("Scores"), msg("Win lines"),
                                    msg("Forbidden")};
  const auto choices = mapped<Choice>(names, [](const Label& name) { return Choice{name}; });
  PresentedPanel& shown = ui.view.presented;
  if (const auto picked = dropdown(ui, "Presented", choices, static_cast<std::size_t>(shown),
                                   dropdown_width(ui, choices))) {
    shown = static_cast<PresentedPanel>(*picked);
    ui.send({&app::OpenStudy::choose_point, {}});
  }
  // In tic-tac-toe the sentence is the whole answer.
  if (is_asking_why(session) && !ui.open.position().rules.is_tic_tac_toe())
    return study_slot(panels, session);
  switch (shown) {
    case PresentedPanel::Scores: return {drawing(draw_scores_panel, session.explain)};
    case PresentedPanel::WinLines: return {drawing(draw_win_lines_panel, session.explain)};
    case PresentedPanel::Forbidden: return {drawing(draw_forbidden_panel, session.explain)};
    case PresentedPanel::Decision: break;
  }
  return decision_slot(panels, session, nullptr);
}

}  // namespace

void draw_presentation(Context& ui, Panels& panels, const app::Session& session, Rect area) {
  Slot slot;
  {
    const Region bar("present", area.cut_bottom(ImGui::GetFrameHeight()), kNoScrolling);
    slot = presented_slot(ui, panels, session);
    ImGui::SetCursorPos({ImGui::GetWindowWidth() - button_width(ui, tr("Leave")), 0});
    action_button(ui, ActionId::Present, {"Leave Present", tr("Leave")});
  }
  area.cut_bottom(ui.px(5));
  if (const explain::Statement sentence = sentence_of(ui, session); !sentence.text.empty()) {
    // Its room is the same at each step, so that the panel stands still.
    const Rect room = area.cut_top(std::floor(area.height() / 4));
    const bool is_long = measure(ui, sentence.text, Font::Display, room.width() - ui.px(20)).y >
                         room.height() - ui.px(6);
    const Region region("sentence", room);
    statement_row(ui, "Sentence", sentence, {.text = {is_long ? Font::Heading : Font::Display}});
  }
  slot.draw(ui, area);
}

Columns arrange(Context& ui, Panels& panels, const app::Session& session, Rect& area) {
  if (ui.open.workspace() == app::Workspace::Play) return play_panels(session);
  if (ui.open.workspace() == app::Workspace::Learn) {
    draw_learn_tabs(ui, session.learn, area);
    return learn_panels(ui, panels, session, area.height());
  }
  if (session.learn.quiz.is_open()) return {{{drawing(draw_prediction_panel, session.learn)}}};
  if (session.learn.quiz.exercise()) {
    const float text =
        measure(ui, session.learn.quiz.message().text, Font::Body, area.width() - ui.px(26)).y;
    draw_prediction_result(ui, session.learn,
                           cut_bar(ui, area, std::min(text + ui.px(17), area.height() / 3)));
  }
  if (ui.open.workspace() == app::Workspace::Lab) {
    const Region bar("tabs", cut_bar(ui, area, ImGui::GetFrameHeight()), kNoScrolling);
    draw_lab_tabs(ui, session.lab);
    return lab_panels(panels, session);
  }
  if (ui.open.workspace() == app::Workspace::Explain) return explain_panels(panels, session);
  return analyze_panels(panels, session);
}

void draw_course(Context& ui, const app::Learn& learn, Rect area) {
  draw_learn_tabs(ui, learn, area);
  area.cut_top(ui.px(6));
  learn.shows_class() ? draw_class_panel(ui, learn, area) : draw_course_panel(ui, learn, area);
}

}  // namespace stonelens::ui
