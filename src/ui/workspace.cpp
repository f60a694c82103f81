#include "ui/workspace.hpp"

#include "ui/board/toolbars.hpp"
#include "ui/panels/audit_panel.hpp"
#include "ui/panels/defenses_panel.hpp"
#include "ui/panels/forbidden_panel.hpp"
#include "ui/panels/perfect_panel.hpp"
#include "ui/panels/scores_panel.hpp"
#include "ui/panels/search_bar.hpp"
#include "ui/panels/win_lines_panel.hpp"
#include "ui/panels/win_panel.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Layout;

// At scale 1.
constexpr float kNarrowestColumn = 290;
constexpr float kNarrowestBoard = 400;
constexpr float kLowestPanel = 110;
constexpr float kLowestForTwoColumns = 520;

float toolbar_height(const Context& ui) {
  return ImGui::GetFrameHeight() + ui.px(5);
}

}  // namespace

void Workspace::draw_board(Context& ui, Rect area) {
  Rect top = area.cut_top(toolbar_height(ui));
  Rect bottom = area.cut_bottom(toolbar_height(ui));
  draw_top_toolbar(ui, top.cut_top(ImGui::GetFrameHeight()));
  draw_bottom_toolbar(ui, bottom.cut_bottom(ImGui::GetFrameHeight()));
  board_.draw(ui, area);
  // The board has shown the last frame's wishes; the panels now state this frame's.
  ui.view.preview.reset();
  ui.view.resting_preview.reset();
}

void Workspace::draw_two_columns(Context& ui, Rect area) {
  const Layout& layout = ui.state.settings.layout;
  const float lowest = ui.px(kLowestPanel);
  Rect left = split(ui, "Column splitter", area, Axis::Horizontal, &Layout::left_column,
                    layout.left_column, ui.px(kNarrowestColumn));
  decision_.draw(ui, split(ui, "Decision splitter", left, Axis::Vertical, &Layout::decision,
                           layout.decision, 1.5F * lowest));
  study_.draw(ui, left);
  draw_scores_panel(ui, split(ui, "Scores splitter", area, Axis::Vertical, &Layout::scores,
                              layout.scores, 2 * lowest));
  if (ui.state.position().rules.is_tic_tac_toe()) {
    // There are never fouls, and the eight small boards can use the room.
    draw_forbidden_panel(ui, area.cut_bottom(ui.px(62)));
    area.cut_bottom(ui.px(6));
    draw_win_lines_panel(ui, area);
    return;
  }
  draw_win_lines_panel(ui, split(ui, "Win lines splitter", area, Axis::Vertical, &Layout::win_lines,
                                 layout.win_lines, lowest));
  draw_forbidden_panel(ui, area);
}

/// For a window too small for its scale: the panels keep their size, and scroll.
void Workspace::draw_one_column(Context& ui, const Rect& area) {
  const Region column("panels", area);
  const auto slot = [&](float height) { return take_strip(ui.px(height)); };
  const std::array slots = {slot(std::clamp(area.height() / ui.scale, 300.0F, 380.0F)), slot(300),
                            slot(190), slot(170), slot(280)};
  decision_.draw(ui, slots[0]);
  draw_scores_panel(ui, slots[1]);
  draw_win_lines_panel(ui, slots[2]);
  draw_forbidden_panel(ui, slots[3]);
  study_.draw(ui, slots[4]);
}

void Workspace::draw_analysis(Context& ui, Rect area, bool two_columns) {
  draw_search_bar(ui, area.cut_top(ImGui::GetFrameHeight() + (2 * ui.px(6))));
  area.cut_top(ui.px(6));
  // Perfect play says all that the defenses would, and without five in a row it is all there is.
  const bool has_wins = solver::can_search_wins(ui.state.position().rules).has_value();
  const bool is_small =
      solver::can_solve_perfectly(Position(ui.state.position().rules)).has_value() ||
      ui.state.analysis.findings().perfect;
  const auto draw_first = has_wins ? draw_win_panel : draw_perfect_panel;
  const auto draw_second = [&](const Rect& place) {
    if (has_wins) {
      (is_small ? draw_perfect_panel : draw_defenses_panel)(ui, place);
    } else {
      decision_.draw(ui, place);
    }
  };
  if (!two_columns) {
    const Region column("searches", area);
    const std::array slots = {take_strip(ui.px(300)), take_strip(ui.px(300)),
                              take_strip(ui.px(280)), take_strip(ui.px(280))};
    draw_first(ui, slots[0]);
    draw_second(slots[1]);
    draw_audit_panel(ui, slots[2]);
    study_.draw(ui, slots[3]);
    return;
  }
  const Layout& layout = ui.state.settings.layout;
  const float lowest = 1.5F * ui.px(kLowestPanel);
  Rect left = split(ui, "Column splitter", area, Axis::Horizontal, &Layout::left_column,
                    layout.left_column, ui.px(kNarrowestColumn));
  draw_first(
      ui, split(ui, "Proof splitter", left, Axis::Vertical, &Layout::proof, layout.proof, lowest));
  study_.draw(ui, left);
  draw_second(split(ui, "Audit splitter", area, Axis::Vertical, &Layout::defenses, layout.defenses,
                    lowest));
  draw_audit_panel(ui, area);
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
  if (ui.state.workspace == app::Workspace::Analyze) {
    draw_analysis(ui, area, two_columns);
  } else if (two_columns) {
    draw_two_columns(ui, area);
  } else {
    draw_one_column(ui, area);
  }
}

}  // namespace stonelens::ui
