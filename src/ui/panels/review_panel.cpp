#include "ui/panels/review_panel.hpp"

#include <fmt/core.h>

#include "app/learn_commands.hpp"
#include "app/play_commands.hpp"
#include "app/review_commands.hpp"
#include "coach/review_notes.hpp"
#include "ui/actions.hpp"
#include "ui/panels/review_graph.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

void draw_turning_point(Context& ui, const coach::ReviewedMove& reviewed) {
  const NodeId before = ui.state.study().tree.parent(reviewed.node);
  const bool is_shown = before == ui.state.study().cursor();
  explain::Statement statement = coach::describe(reviewed, ui.state.voice());
  // Its line belongs to the position before the move.
  if (!is_shown) statement.highlight = {};
  const Row line = statement_row(ui, fmt::format("Turning point {}", reviewed.number), statement,
                                 {.selected = is_shown, .indent = ui.px(14)});

  draw_grade_mark(ui, line.rect.min + ImVec2(ui.px(9), ui.px(10)), reviewed.is_proven());
  if (line.clicked) ui.send(cmd::GoTo{before});
  if (!is_shown || !reviewed.move.point || ui.view.resting_preview || !ui.state.walk.empty())
    return;
  ui.view.resting_preview = explain::Highlight{.points = {{*reviewed.move.point}}};
  if (!reviewed.better.empty())
    ui.view.resting_preview->points.push_back({reviewed.better.front(), explain::Tone::Chosen});
}

void draw_legend(Context& ui) {
  Rect strip = take_strip(ui.px(16));
  for (const auto& [is_proven, text] :
       {std::pair(true, tr("proven")), std::pair(false, tr("the engine's estimate"))}) {
    draw_grade_mark(ui, strip.cut_left(ui.px(18)).center(), is_proven);
    draw_fitted(ui, strip.cut_left(measure(ui, text, Font::Small).x + ui.px(10)), text,
                {Font::Small, ui.theme.dim});
  }
}

/// From the right, and only those that have something to do.
void draw_review_buttons(Context& ui, bool has_turns) {
  const app::State& state = ui.state;
  const auto& result = state.review.result();
  Rect room = Rect::of_last_item();
  room.max.x = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const auto place = [&](const Label& label) {
    ImGui::SetCursorScreenPos(room.cut_right(button_width(ui, label.text)).min);
    room.cut_right(ui.px(3));
    return label;
  };
  if (!result || result->stopped ||
      state.reviewed_line->end != state.study().tree.line_end(state.study().cursor())) {
    const std::string start = result ? tr("Again") : tr("Review the game");
    action_button(ui, ActionId::Review,
                  place({"Review", state.review.is_running() ? tr("Stop") : start}),
                  {.primary = !result && !state.review.is_running()});
  }
  if (!has_turns) return;
  if (button(ui, place(msg("Add notes")),
             {.tip = tr("Save the turning points in the study, as comments and variations")}))
    ui.send(cmd::AddReviewToStudy{});
  const auto makes_page = [](const coach::ReviewedMove& move) {
    return coach::page_before(move).has_value();
  };
  if (std::ranges::any_of(result->moves, makes_page) &&
      button(ui, place(msg("Puzzles")),
             {.tip = tr("Turn the proven mistakes into puzzles in this study")}))
    ui.send(cmd::PuzzlesFromReview{});
}

}  // namespace

void draw_review_panel(Context& ui, const Rect& area) {
  const auto& job = ui.state.review;
  const Region panel("review", draw_card(ui, area), kNoScrolling);
  panel_title(ui, tr("REVIEW"),
              tr("Where the game turned. The graph is the first player's share of the point after "
                 "each move."));
  const bool has_turns =
      job.result() &&
      std::ranges::any_of(job.result()->moves, &coach::ReviewedMove::is_turning_point);
  draw_review_buttons(ui, has_turns);
  if (job.is_running()) {
    const int done = job.progress().parts_done;
    const int moves = job.progress().parts;
    progress_bar(ui, done, moves,
                 trn("{done} of {n} move", "{done} of {n} moves", moves, "done"_a = done));
    return;
  }
  if (!job.result()) {
    hint(
        ui,
        tr("Finds the missed wins, the moves that allowed one, and the likely mistakes in the line "
           "on the board."));
    return;
  }
  const coach::Review& review = *job.result();
  if (!review.moves.empty())
    draw_review_graph(ui, review, std::clamp(area.height() / 5, ui.px(48), ui.px(120)));
  paragraph(ui, coach::summary_of(review), {Font::Caption});
  const Tree& tree = ui.state.study().tree;
  if (!tree.leads_to(ui.state.study().cursor(), ui.state.reviewed_line->end))
    hint(ui, tr("The board shows another line than the one reviewed."));
  const Region list("turning points", ImVec2(0, 0));
  for (const coach::ReviewedMove& reviewed : review.moves) {
    if (reviewed.is_turning_point()) draw_turning_point(ui, reviewed);
  }
  if (!has_turns) return;
  ImGui::Spacing();
  draw_legend(ui);
  hint(ui, tr("Shift+← and Shift+→ go from one to the next. The board boxes the move played, and "
              "rings a "
              "better one."));
}

}  // namespace stonelens::ui
