#include "app/edit/editing.hpp"
#include "app/learn/learn.hpp"
#include "coach/review_notes.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using coach::ReviewedMove;

constexpr Color kBlackShare = rgb(0x000000);
constexpr Color kWhiteShare = rgb(0xD9DBDD);
constexpr Color kMiddleLine = rgb(0x8A909A);

std::string readout(const ReviewedMove& reviewed, const explain::Voice& say) {
  const std::string text =
      reviewed.grade == coach::Grade::Fine
          ? tr("Move {number}, {side}'s {move}.", "number"_a = reviewed.number,
               "side"_a = say(reviewed.move.side), "move"_a = say(reviewed.move))
          : coach::describe(reviewed, say).text;
  const std::string lead = text + "\n";
  if (!reviewed.black_rate) return lead + tr("Nothing is known of the position after it.");
  const double rate = *reviewed.black_rate;
  if (!reviewed.rate_is_proven)
    return lead + tr("Estimate: {percent:.0f}% for {side}.", "percent"_a = 100 * rate,
                     "side"_a = say(Side::Black));
  if (rate == 0.5) return lead + tr("Proven: a draw.");
  return lead + tr("Proven: {side} wins.", "side"_a = say(rate > 0.5 ? Side::Black : Side::White));
}

/// A filled diamond for a proven verdict, and a hollow ring for an estimate.
void draw_grade_mark(Context& ui, ImVec2 center, bool is_proven) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (is_proven) {
    draw.AddNgonFilled(center, 5.5F * ui.scale, ui.theme.tones.foul, 4);
  } else {
    draw.AddCircle(center, 3.5F * ui.scale, ui.theme.tones.attack, 0, 2 * ui.scale);
  }
}

/// Black's share of the point after each move. A click goes to that move.
void draw_review_graph(Context& ui, const coach::Review& review, float height) {
  ImGui::InvisibleButton("graph", {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  // A panel that is scrolled out of sight gives its items no rectangle.
  if (!ImGui::IsItemVisible()) return;
  Rect plot = Rect::of_last_item();
  ui.record("Review graph", plot);
  const Rect proven_strip = plot.cut_bottom(ui.px(5));
  const auto count = static_cast<float>(review.moves.size());
  const auto edge = [&](std::size_t index) {
    return std::round(plot.min.x + (plot.width() * static_cast<float>(index) / count));
  };
  const auto level = [&](const ReviewedMove& move) {
    return plot.max.y - (plot.height() * static_cast<float>(move.black_rate.value_or(0.5)));
  };

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const Rect bar{{edge(i), plot.min.y}, {edge(i + 1), plot.max.y}};
    draw.AddRectFilled(bar.min, bar.max, move.black_rate ? kWhiteShare : ui.theme.control);
    if (move.black_rate) draw.AddRectFilled({bar.min.x, level(move)}, bar.max, kBlackShare);
    if (move.rate_is_proven)
      draw.AddRectFilled({bar.min.x, proven_strip.min.y + ui.px(2)},
                         {bar.max.x, proven_strip.max.y}, ui.theme.tones.foul);
  }
  compat::stroke_rect(draw, plot, ui.theme.faint, 0, 1);
  draw.AddLine({plot.min.x, plot.center().y}, {plot.max.x, plot.center().y}, kMiddleLine);
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    const float x = (edge(i) + edge(i + 1)) / 2;
    if (move.node == ui.open.cursor())
      draw.AddLine({x, plot.min.y}, {x, plot.max.y}, ui.theme.tones.chosen, 2 * ui.scale);
    const float y = std::clamp(level(move), plot.min.y + ui.px(6), plot.max.y - ui.px(6));
    if (move.is_turning_point()) draw_grade_mark(ui, {x, y}, move.is_proven());
  }

  if ((!ImGui::IsItemHovered() && !ImGui::IsItemActive()) || !ImGui::IsMousePosValid()) return;
  const float place =
      std::clamp(count * (ImGui::GetMousePos().x - plot.min.x) / plot.width(), 0.0F, count - 1);
  const ReviewedMove& pointed = review.moves[static_cast<std::size_t>(place)];
  tooltip(ui, readout(pointed, ui.open.voice()));
  if (ImGui::IsItemActive() && pointed.node != ui.open.cursor())
    ui.send({&app::Editing::go_to, pointed.node});
}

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
  const auto makes_page = [](const auto& move) { return coach::page_before(move).has_value(); };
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
    hint(ui, tr("Finds the missed wins, the moves that allowed one, and the likely mistakes in "
                "the line on the board."));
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
              "rings a better one."));
}

}  // namespace stonelens::ui
