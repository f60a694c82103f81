#include "app/edit/editing.hpp"
#include "app/home.hpp"
#include "app/learn/learn.hpp"
#include "base/text.hpp"
#include "coach/review_notes.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/board/render.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using coach::ReviewedMove;

void draw_summary(Context& ui, const app::Review& review) {
  const coach::Review& result = *review.result();
  if (review.is_running()) {
    const int done = review.progress().parts_done;
    const int moves = review.progress().parts;
    hint(ui, done < moves ? trn("Reviewing: {done} of {n} move", "Reviewing: {done} of {n} moves",
                                moves, "done"_a = done)
                          : tr("Proving wins, and looking again at each doubtful move."));
    return;
  }
  const ReviewedMove* decisive = result.decisive();
  if (statement_row(ui, "Review summary", {coach::headline_of(result, ui.open.voice())},
                    {.text = {Font::Strong}})
          .clicked &&
      decisive != nullptr)
    ui.send({&app::Editing::go_to, ui.open.tree().parent(decisive->node)});
  if (result.engine_problem) warn(ui, as_sentence(result.engine_problem->message));
}

void draw_invitation(Context& ui) {
  paragraph(ui, tr("Bring a game, and Stonelens finds the move that lost it."), {Font::Strong});
  ImGui::Spacing();
  action_button(ui, ActionId::Paste, msg("Paste a game"), {.primary = true});
  same_line_if_room(button_width(ui, tr("Open a file")));
  action_button(ui, ActionId::Open, msg("Open a file"));
  if (next_button(ui, msg("Try a sample"))) ui.send({app::open_sample, app::Sample::WholeGame});
  hint(ui, tr("Moves such as h8 i9 j10 will do, and so will SGF and other programs' files. Or play "
              "the moves on the board."));
}

void draw_turning_point(Context& ui, const coach::ReviewedMove& reviewed) {
  const NodeId before = ui.open.tree().parent(reviewed.node);
  const bool is_shown = before == ui.open.cursor();
  const explain::Voice say = ui.open.voice();
  const Row line =
      row(ui, fmt::format("Turning point {}", reviewed.number), ui.px(22), {.selected = is_shown});
  Rect inside = line.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(26)), std::to_string(reviewed.number),
              {Font::Small, ui.theme.faint});
  draw_token(ui, inside.cut_left(ui.px(18)).center(), 7 * ui.scale, reviewed.move.side);
  draw_fitted(ui, inside.cut_left(ui.px(66)).narrowed(ui.px(4)),
              say(reviewed.move) + std::string(reviewed.sign()),
              {Font::Strong, reviewed.sign() == "??" ? ui.theme.tones.foul : ui.theme.warning});
  const std::string basis = reviewed.is_proven() ? tr("proven") : tr("estimate");
  draw_fitted(ui, inside.cut_right(measure(ui, basis, Font::Small).x + ui.px(8)), basis, quiet(ui),
              Align::Right);
  draw_fitted(ui, inside, coach::in_short(reviewed, say), {Font::Small});
  // Its line belongs to the position before the move.
  if (line.hovered && is_shown) ui.view.preview = coach::describe(reviewed, say).highlight;
  if (line.clicked) ui.send({&app::Editing::go_to, before});
  if (!is_shown || !reviewed.move.point || ui.view.resting_preview) return;
  ui.view.resting_preview = explain::Highlight{.points = {{*reviewed.move.point}}};
  if (!reviewed.better.empty())
    ui.view.resting_preview->points.push_back({reviewed.better.front(), explain::Tone::Chosen});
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
  const std::string start = result != nullptr ? tr("Again") : tr("Review the game");
  action_button(ui, ActionId::Review, place({"Review", review.is_running() ? tr("Stop") : start}),
                {.primary = result == nullptr && !review.is_running()});
  if (review.is_running()) return;
  std::vector<Choice> depths = {{msg("Quick")}, {msg("Normal")}, {msg("Deep")}};
  for (const std::chrono::seconds time : app::kReviewTimes)
    depths.push_back(
        {{fmt::format("{} s", time.count()), tr("{seconds} s", "seconds"_a = time.count())},
         tr("For the first look at each position")});
  const Rect choice = room.cut_right(dropdown_width(ui, depths));
  room.cut_right(ui.px(3));
  ImGui::SetCursorScreenPos(choice.min);
  if (const auto picked =
          dropdown(ui, "Review depth", depths, static_cast<std::size_t>(ui.settings.review_depth),
                   choice.width()))
    ui.set(&app::Settings::review_depth, static_cast<app::ReviewDepth>(*picked));
  if (result == nullptr || !has_turns) return;
  if (button(ui, place(msg("Add notes")),
             {.tip = tr("Save the turning points in the study, as comments and variations")}))
    ui.send(&app::Review::add_to_study);
  const Label learn("Learn from your mistakes",
                    room.width() > button_width(ui, tr("Learn from your mistakes")) + ui.px(70)
                        ? tr("Learn from your mistakes")
                        : tr("Puzzles"));
  if (button(ui, place(learn), {.tip = tr("Replay the turning points as puzzles in this study")}))
    ui.send({&app::Learn::add_puzzles, *result});
}

}  // namespace

void draw_review_panel(Context& ui, const app::Review& review, const Rect& area) {
  const coach::Review* result = review.result();
  const Region panel("review", draw_card(ui, area), kNoScrolling);
  panel_title(ui, tr("REVIEW"),
              tr("Where the game turned. Shift+← and Shift+→ go from one turning point to the "
                 "next. The board boxes the move played, and rings a better one."));
  const bool has_moves = ui.open.tree().move_number(ui.open.tree().line_end(ui.open.cursor())) > 0;
  const bool has_turns =
      result != nullptr && std::ranges::any_of(result->moves, &ReviewedMove::is_turning_point);
  if (has_moves) draw_review_buttons(ui, review, has_turns);
  const Region list("turning points", ImVec2(0, 0));
  if (result != nullptr) {
    draw_summary(ui, review);
    if (!ui.open.tree().leads_to(ui.open.cursor(), review.end()))
      hint(ui, tr("The board shows another line than the one reviewed."));
    for (const ReviewedMove& reviewed : result->moves) {
      if (reviewed.is_turning_point()) draw_turning_point(ui, reviewed);
    }
  } else if (has_moves) {
    hint(ui, tr("Finds the missed wins, the moves that allowed one, and the likely mistakes in the "
                "line on the board."));
  } else {
    draw_invitation(ui);
  }
  fit_to_content(ui, PanelId::Review, area);
}

}  // namespace stonelens::ui
