#include "ui/workspace.hpp"

#include "ui/board/toolbars.hpp"
#include "ui/home_view.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {
namespace {

// At scale 1.
constexpr float kNarrowestBoard = 400;
constexpr float kLowestForTwoColumns = 520;
constexpr float kWidestOfPlay = 440;
constexpr float kEvaluationBar = 18;

/// What stands around the board, gaps included.
struct Surround {
  float top = 0;
  float bottom = 0;
  float left = 0;

  Surround(const Context& ui, const app::Session& session) {
    const bool is_moving = ui.open.mode() <= app::Mode::Ask;
    if (ui.open.workspace() == app::Workspace::Play || (session.learn.is_learning() && is_moving))
      return;
    const float toolbar = ImGui::GetFrameHeight() + ui.px(5);
    top = ui.is_presenting() ? 0 : toolbar;
    bottom = toolbar;
    if (ui.open.workspace() != app::Workspace::Analyze) return;
    left = ui.px(kEvaluationBar);
    bottom += toolbar - ui.px(2);
  }
};

Rect cut_board_at_left(Context& ui, Rect& area, const Surround& around, bool has_two_columns) {
  const float column = ui.px(kNarrowestColumn + 6);
  const float rest = (has_two_columns ? 2 * column : column + ui.px(10)) + ui.px(6);
  const float square =
      std::max(area.height() - around.top - around.bottom + around.left, ui.px(kNarrowestBoard));
  if (ui.open.workspace() == app::Workspace::Play || ui.is_presenting()) {
    const float width = std::max(area.width() / 2, std::min(square, area.width() - column));
    const float spare = ui.is_presenting() ? 0 : area.width() - width - ui.px(kWidestOfPlay);
    area = area.narrowed(std::floor(std::max(0.0F, spare) / 2));
    const Rect board = area.cut_left(std::floor(std::min(width, square)));
    area.cut_left(ui.px(10));
    return board;
  }
  const float chosen = ui.settings.layout.board;
  const float width = std::min(chosen > 0 ? chosen * area.width() : square, area.width() - rest);
  return split(ui, "Board splitter", area, Axis::Horizontal, &app::Layout::board,
               width / (area.width() - ui.px(6)), ui.px(kNarrowestColumn));
}

Rect cut_board_at_top(const Context& ui, Rect& area, const Surround& around) {
  constexpr float kShare = 0.62F;
  const Rect board = area.cut_top(
      std::min(area.width() + around.top + around.bottom, std::floor(area.height() * kShare)));
  area.cut_top(ui.px(5));
  return board;
}

bool has_one_column(const app::Session& session) {
  const app::Workspace workspace = session.open.workspace();
  return workspace == app::Workspace::Analyze ||
         (workspace == app::Workspace::Learn && session.learn.tab() == app::LearnTab::Page);
}

}  // namespace

void Workspace::draw_board(Context& ui, const app::Session& session, Rect area) {
  const Surround around(ui, session);
  const Rect top = area.cut_top(around.top).cut_top(ImGui::GetFrameHeight());
  Rect bottom = area.cut_bottom(around.bottom);
  bottom.cut_top(ui.px(5));
  const Rect bar = area.cut_left(around.left);
  const Rect wood = board_.draw(ui, session, area);
  if (around.left > 0) {
    const Rect beside{{wood.min.x - bar.width(), wood.min.y}, {wood.min.x - ui.px(5), wood.max.y}};
    draw_evaluation_bar(ui, app::assess(session.analyze, ui.open), beside);
  }
  if (around.bottom > 0) draw_toolbars(ui, session, top, bottom);
}

/// The tree is what the class is to see, so the board shares a third with the pseudocode.
void Workspace::draw_beside_search(Context& ui, const app::Session& session, Rect& area) {
  const app::SearchWatch& watch = session.lab.watch;
  const bool is_upright = area.height() > area.width();
  Rect third = is_upright ? area.cut_top(std::floor(area.height() / 3))
                          : area.cut_left(std::floor(area.width() * 0.36F));
  is_upright ? area.cut_top(ui.px(5)) : area.cut_left(ui.px(5));
  if (!watch.is_typed()) {
    draw_board(ui, session,
               is_upright ? third.cut_left(std::floor(third.width() / 2))
                          : third.cut_top(std::floor(third.height() / 2)));
    is_upright ? third.cut_left(ui.px(5)) : third.cut_top(ui.px(5));
  }
  panels_.search.draw_code_apart(ui, watch, third);
}

void Workspace::draw(Context& ui, const app::Session& session, Rect area) {
  ui.view.is_moving = false;
  const bool is_upright = area.height() > area.width();
  const float columns_width = 2 * ui.px(kNarrowestColumn + 6);
  const bool is_wide = area.width() >= columns_width + (is_upright ? 0 : ui.px(kNarrowestBoard));
  const auto is_high = [&] { return area.height() >= ui.px(kLowestForTwoColumns); };
  if (ui.is_presenting() && session.lab.watch.is_active() && !session.learn.quiz.is_open()) {
    draw_beside_search(ui, session, area);
  } else if (session.shows_board()) {
    const Surround around(ui, session);
    draw_board(ui, session,
               is_upright ? cut_board_at_top(ui, area, around)
                          : cut_board_at_left(ui, area, around,
                                              is_wide && is_high() && !has_one_column(session)));
  }
  ui.probe->first_panel_control = ui.probe->controls.size();
  // The board has shown the last frame's wishes; the panels now state this frame's.
  ui.view.preview.reset();
  ui.view.resting_preview.reset();
  if (!session.shows_board()) {
    ui.view.hovered_point.reset();
    ui.open.workspace() == app::Workspace::Home ? draw_home(ui, area)
                                                : draw_course(ui, session.learn, area);
    return;
  }
  if (ui.is_presenting()) {
    draw_presentation(ui, panels_, session, area);
    return;
  }

  const bool has_room = is_high() && (is_wide || has_one_column(session) ||
                                      ui.open.workspace() == app::Workspace::Play);
  const Columns columns = arrange(ui, panels_, session, area);
  // A column that has just appeared cannot scroll yet.
  const bool is_new = std::exchange(shown_, ui.open.workspace()) != ui.open.workspace();
  const auto to_show = is_new ? std::nullopt : std::exchange(ui.view.panel_to_show, std::nullopt);
  if (has_room) {
    draw_side_by_side(ui, area, columns);
  } else if (is_wide && is_upright) {
    draw_scrolling_pair(ui, area, columns, to_show);
  } else {
    draw_scrolling(ui, area, columns, to_show);
  }
}

}  // namespace stonelens::ui
