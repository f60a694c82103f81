#include <fmt/core.h>

#include "app/edit/editing.hpp"
#include "app/learn/learn.hpp"
#include "coach/review_notes.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_turning_point(Context& ui, const coach::ReviewedMove& reviewed) {
  const NodeId before = ui.open.tree().parent(reviewed.node);
  const bool is_shown = before == ui.open.cursor();
  explain::Statement statement = coach::describe(reviewed, ui.open.voice());
  // Its line belongs to the position before the move.
  if (!is_shown) statement.highlight = {};
  const Row line = statement_row(ui, fmt::format("Turning point {}", reviewed.number), statement,
                                 {.selected = is_shown, .indent = ui.px(14)});

  draw_grade_mark(ui, line.rect.min + ImVec2(ui.px(9), ui.px(10)), reviewed.is_proven());
  if (line.clicked) ui.send({&app::Editing::go_to, before});
  if (!is_shown || !reviewed.move.point || ui.view.resting_preview) return;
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
void draw_review_buttons(Context& ui, const app::Review& review, bool has_turns) {
  const coach::Review* result = review.result();
  Rect room = Rect::of_last_item();
  room.max.x = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const auto place = [&](const Label& label) {
    ImGui::SetCursorScreenPos(room.cut_right(button_width(ui, label.text)).min);
    room.cut_right(ui.px(3));
    return label;
  };
  if (result == nullptr || result->stopped ||
      review.end() != ui.open.tree().line_end(ui.open.cursor())) {
    const std::string start = result != nullptr ? tr("Again") : tr("Review the game");
    action_button(ui, ActionId::Review, place({"Review", review.is_running() ? tr("Stop") : start}),
                  {.primary = result == nullptr && !review.is_running()});
  }
  if (!has_turns) return;
  if (button(ui, place(msg("Add notes")),
             {.tip = tr("Save the turning points in the study, as comments and variations")}))
    ui.send(&app::Review::add_to_study);
  const auto makes_page = [](const coach::ReviewedMove& move) {
    return coach::page_before(move).has_value();
  };
  if (std::ranges::any_of(result->moves, makes_page) &&
      button(ui, place(msg("Puzzles")),
             {.tip = tr("Turn the proven mistakes into puzzles in this study")}))
    ui.send({&app::Learn::add_puzzles, *result});
}

}  // namespace

void draw_review_panel(Context& ui, const app::Review& review, const Rect& area) {
  const coach::Review* result = review.result();
  const Region panel("review", draw_card(ui, area), kNoScrolling);
  panel_title(ui, tr("REVIEW"),
              tr("Where the game turned. The graph is the first player's share of the point after "
                 "each move."));
  const bool has_turns = result != nullptr &&
                         std::ranges::any_of(result->moves, &coach::ReviewedMove::is_turning_point);
  draw_review_buttons(ui, review, has_turns);
  if (review.is_running()) {
    const int done = review.progress().parts_done;
    const int moves = review.progress().parts;
    progress_bar(ui, done, moves,
                 trn("{done} of {n} move", "{done} of {n} moves", moves, "done"_a = done));
    return;
  }
  if (result == nullptr) {
    hint(
        ui,
        tr("Finds the missed wins, the moves that allowed one, and the likely mistakes in the line "
           "on the board."));
    return;
  }

  if (!result->moves.empty())
    draw_review_graph(ui, *result, std::clamp(area.height() / 5, ui.px(48), ui.px(120)));
  paragraph(ui, coach::summary_of(*result), {Font::Caption});
  if (!ui.open.tree().leads_to(ui.open.cursor(), review.end()))
    hint(ui, tr("The board shows another line than the one reviewed."));
  const Region list("turning points", ImVec2(0, 0));
  for (const coach::ReviewedMove& reviewed : result->moves) {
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
