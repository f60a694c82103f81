#include "ui/workspace.hpp"

#include <functional>
#include <span>

#include "explain/game/game_words.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/board/toolbars.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Layout;
using Panels = Workspace::Panels;

// At scale 1.
constexpr float kNarrowestBoard = 400;
constexpr float kNarrowestColumn = 290;
constexpr float kLowestForTwoColumns = 520;

/// A panel's place in a column. Heights are at scale 1.
struct Slot {
  std::function<void(Context&, const Rect&)> draw;
  /// Its height in a window so small that the panels scroll.
  float height = 280;
  /// The splitter below it, and its share of what is left of the column. The last has none.
  const char* splitter = "";
  float Layout::* share = nullptr;
  float lowest = 110;
  /// It keeps its height at the foot of the column.
  bool is_footer = false;
  /// It comes last when the panels scroll.
  bool can_wait = false;
  std::optional<PanelId> id;
};

struct Columns {
  std::vector<Slot> left;
  std::vector<Slot> right;
};

void draw_column(Context& ui, Rect area, std::span<const Slot> slots) {
  if (slots.back().is_footer) {
    slots.back().draw(ui, area.cut_bottom(ui.px(slots.back().height)));
    area.cut_bottom(ui.px(6));
    slots = slots.first(slots.size() - 1);
  }
  for (const Slot& slot : slots.first(slots.size() - 1)) {
    slot.draw(ui, split(ui, slot.splitter, area, Axis::Vertical, slot.share,
                        ui.settings.layout.*slot.share, ui.px(slot.lowest)));
  }
  slots.back().draw(ui, area);
}

void draw_side_by_side(Context& ui, Rect area, const Columns& columns) {
  if (!columns.right.empty()) {
    const Rect left = split(ui, "Column splitter", area, Axis::Horizontal, &Layout::left_column,
                            ui.settings.layout.left_column, ui.px(kNarrowestColumn));
    draw_column(ui, left, columns.left);
  }
  draw_column(ui, area, columns.right.empty() ? columns.left : columns.right);
}

/// For a window too small for its scale: the panels keep their size, and scroll.
void draw_scrolling(Context& ui, const Rect& area, const Columns& columns,
                    std::optional<PanelId> to_show) {
  std::vector<Slot> slots = columns.left;
  slots.insert(slots.end(), columns.right.begin(), columns.right.end());
  if (slots.size() == 1) {
    slots.front().draw(ui, area);
    return;
  }
  std::ranges::stable_sort(slots, {}, &Slot::can_wait);
  const IdScope id(static_cast<int>(ui.open.workspace()));
  const Region column("panels", area);
  // A panel moves the layout's cursor, so all the places are taken before any is drawn.
  std::vector<Rect> places;
  places.reserve(slots.size());
  for (const Slot& slot : slots)
    places.push_back(take_strip(std::min(ui.px(slot.height), area.height())));
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (to_show && slots[i].id == to_show) scroll_into_view(places[i]);
    slots[i].draw(ui, places[i]);
  }
}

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

template <class Part>
void draw_tab_bar(Context& ui, const Part& part, Rect& area, const std::vector<Label>& names) {
  const Region bar("tabs", cut_bar(ui, area, ImGui::GetFrameHeight()), kNoScrolling);
  if (const auto picked = segmented(ui, "Tab", names, static_cast<std::size_t>(part.tab())))
    ui.send({&Part::set_tab, static_cast<decltype(part.tab())>(*picked)});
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
  return {.draw = drawing(panels.study, session.explain), .can_wait = true, .id = PanelId::Study};
}

Columns explain_panels(Panels& panels, const app::Session& session) {
  // Tic-tac-toe never has fouls, and its eight small boards can use the room.
  const bool is_tiny = session.open.position().rules.is_tic_tac_toe();
  return {
      {decision_slot(panels, session, &Layout::decision), study_slot(panels, session)},
      {{drawing(draw_scores_panel, session.explain), 300, "Scores splitter", &Layout::scores, 220},
       {drawing(draw_win_lines_panel, session.explain), 190, "Win lines splitter",
        &Layout::win_lines},
       {.draw = drawing(draw_forbidden_panel, session.explain),
        .height = is_tiny ? 62.0F : 170.0F,
        .is_footer = is_tiny}}};
}

Columns analyze_panels(Panels& panels, const app::Session& session) {
  const app::Proofs& proofs = session.analyze.proofs;
  Columns columns{.right = {{drawing(draw_review_panel, session.analyze.review), 340,
                             "Review splitter", &Layout::review, 165},
                            study_slot(panels, session)}};
  columns.right.front().id = PanelId::Review;
  if (!solver::can_search_wins(session.open.position().rules)) {
    columns.left = {
        {drawing(draw_perfect_panel, proofs), 300, "Perfect play splitter", &Layout::lab, 165},
        decision_slot(panels, session, nullptr)};
    return columns;
  }
  // Perfect play says all that the defenses would.
  const bool is_small = solver::can_solve_perfectly(session.open.position()).has_value();
  const float engine = 116 + (20 * static_cast<float>(session.services.settings.engine_lines));
  columns.left = {{drawing(draw_engine_panel, session.analyze.analyst), engine, "Engine splitter",
                   &Layout::engine, engine},
                  {drawing(draw_win_panel, proofs), proofs.proof() == nullptr ? 140.0F : 260.0F,
                   "Proof splitter", &Layout::proof},
                  {drawing(is_small ? draw_perfect_panel : draw_defenses_panel, proofs), 180}};
  columns.left.front().id = PanelId::Engine;
  return columns;
}

Columns lab_panels(Panels& panels, const app::Session& session) {
  if (session.lab.tab() == app::LabTab::Search)
    return {{{[&](Context& ui, const Rect& area) {
      panels.search.draw(ui, session.lab.watch, session.learn.prediction() != TaskKind::None, area);
    }}}};
  const bool is_custom = session.open.shown_ai()->decide.recipe() != nullptr;
  const bool has_rungs = session.open.position().rules.is_tic_tac_toe();
  return {{{drawing(panels.recipe, session.explain), has_rungs || is_custom ? 400.0F : 290.0F}},
          {decision_slot(panels, session, &Layout::lab),
           {drawing(panels.trial, session.lab.trials), 320}}};
}

Columns learn_panels(Panels& panels, const app::Session& session) {
  Columns columns{.left = {{drawing(draw_page_panel, session.learn),
                            session.open.page() == nullptr ? 170.0F : 600.0F}},
                  .right = {{drawing(draw_course_panel, session.learn), 480}}};
  if (session.learn.is_writing()) {
    columns.left = {
        {drawing(draw_page_panel, session.learn), 400, "Page splitter", &Layout::decision, 165},
        study_slot(panels, session)};
    columns.left.front().can_wait = true;
    columns.right = {{drawing(panels.page_editor, session.learn),
                      session.open.page() == nullptr ? 190.0F : 480.0F}};
  } else if (session.learn.tab() == app::LearnTab::Ai) {
    columns.right = {decision_slot(panels, session, &Layout::lab),
                     {drawing(draw_scores_panel, session.explain), 300}};
    if (session.learn.quiz.is_open()) columns.right = {{draw_hidden_panel, 100}};
  }
  return columns;
}

/// Draws the workspace's own bar, if it has one, and takes that off the area.
Columns arrange(Context& ui, Panels& panels, const app::Session& session, Rect& area) {
  if (ui.open.workspace() == app::Workspace::Learn) {
    draw_tab_bar(ui, session.learn, area, {msg("Course"), msg("The AI's view"), msg("Write")});
    return learn_panels(panels, session);
  }
  if (session.learn.quiz.is_open()) return {{{drawing(draw_prediction_panel, session.learn)}}};
  if (session.learn.quiz.exercise()) {
    const float text =
        measure(ui, session.learn.quiz.message().text, Font::Body, area.width() - ui.px(26)).y;
    draw_prediction_result(ui, session.learn,
                           cut_bar(ui, area, std::min(text + ui.px(17), area.height() / 3)));
  }
  if (ui.open.workspace() == app::Workspace::Lab) {
    draw_tab_bar(ui, session.lab, area, {msg("Change an AI"), msg("Watch a search")});
    return lab_panels(panels, session);
  }
  if (ui.open.workspace() == app::Workspace::Explain) return explain_panels(panels, session);
  draw_search_bar(ui, session.analyze.proofs, cut_bar(ui, area, ImGui::GetFrameHeight()));
  if (const auto why = explain::unreachable_in_words(ui.open.game(), ui.open.voice()))
    draw_fitted(ui, cut_bar(ui, area, ui.px(16)), tr("No game reaches this position.") + " " + *why,
                {Font::Small, ui.theme.warning});
  return analyze_panels(panels, session);
}

/// Each column scrolls by itself.
void draw_scrolling_pair(Context& ui, Rect area, const Columns& columns,
                         std::optional<PanelId> to_show) {
  if (!columns.right.empty()) {
    const IdScope id("right");
    draw_scrolling(ui, area.cut_right(std::floor((area.width() - ui.px(6)) / 2)), {columns.right},
                   to_show);
    area.cut_right(ui.px(6));
  }
  draw_scrolling(ui, area, {columns.left}, to_show);
}

Rect cut_board_at_left(Context& ui, Rect& area, float toolbars, bool has_two_columns) {
  const float column = ui.px(kNarrowestColumn + 6);
  const float rest = (has_two_columns ? 2 * column : column + ui.px(10)) + ui.px(6);
  const float chosen = ui.settings.layout.board;
  const float square = std::max(area.height() - toolbars, ui.px(kNarrowestBoard));
  const float width = std::min(chosen > 0 ? chosen * area.width() : square, area.width() - rest);
  return split(ui, "Board splitter", area, Axis::Horizontal, &Layout::board,
               width / (area.width() - ui.px(6)), ui.px(kNarrowestColumn));
}

Rect cut_board_at_top(const Context& ui, Rect& area, float toolbars) {
  constexpr float kShare = 0.62F;
  return cut_bar(ui, area, std::min(area.width() + toolbars, std::floor(area.height() * kShare)));
}

}  // namespace

void Workspace::draw(Context& ui, const app::Session& session, Rect area) {
  const float toolbar = ImGui::GetFrameHeight() + ui.px(5);
  const bool is_upright = area.height() > area.width();
  const float columns_width = 2 * ui.px(kNarrowestColumn + 6);
  const bool is_wide = area.width() >= columns_width + (is_upright ? 0 : ui.px(kNarrowestBoard));
  const auto is_high = [&] { return area.height() >= ui.px(kLowestForTwoColumns); };
  Rect board = is_upright ? cut_board_at_top(ui, area, 2 * toolbar)
                          : cut_board_at_left(ui, area, 2 * toolbar, is_wide && is_high());
  const bool two_columns = is_wide && is_high();
  const Rect top = board.cut_top(toolbar).cut_top(ImGui::GetFrameHeight());
  const Rect bottom = board.cut_bottom(toolbar).cut_bottom(ImGui::GetFrameHeight());
  board_.draw(ui, session, board);
  draw_toolbars(ui, session, top, bottom);
  ui.probe->first_panel_control = ui.probe->controls.size();
  // The board has shown the last frame's wishes; the panels now state this frame's.
  ui.view.preview.reset();
  ui.view.resting_preview.reset();

  const Columns columns = arrange(ui, panels_, session, area);
  // A column that has just appeared cannot scroll yet.
  const bool is_new = std::exchange(shown_, ui.open.workspace()) != ui.open.workspace();
  const auto to_show = is_new ? std::nullopt : std::exchange(ui.view.panel_to_show, std::nullopt);
  if (two_columns) {
    draw_side_by_side(ui, area, columns);
  } else if (is_wide && is_upright) {
    draw_scrolling_pair(ui, area, columns, to_show);
  } else {
    draw_scrolling(ui, area, columns, to_show);
  }
}

}  // namespace stonelens::ui
