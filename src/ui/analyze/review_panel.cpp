#include "app/edit/editing.hpp"
#include "app/home.hpp"
#include "app/learn/learn.hpp"
#include "base/text.hpp"
#include "coach/review_notes.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using coach::ReviewedMove;

std::string faults_of(const coach::Review& review, Side side, const explain::Voice& say) {
  const auto count = [&](std::string_view sign) {
    return std::ranges::count_if(review.moves, [&](const ReviewedMove& move) {
      return move.move.side == side && sign_of(move) == sign;
    });
  };
  std::vector<std::string> faults;
  if (const auto blunders = count("??"); blunders > 0)
    faults.push_back(trn("{n} blunder", "{n} blunders", blunders));
  if (const auto mistakes = count("?"); mistakes > 0)
    faults.push_back(trn("{n} mistake", "{n} mistakes", mistakes));
  if (faults.empty()) return tr("{side}: no fault found.", "side"_a = say(side));
  return tr("{side}: {faults}.", "side"_a = say(side), "faults"_a = listed(faults));
}

void draw_summary(Context& ui, const app::Review& review, bool has_turns) {
  const coach::Review& result = *review.result();
  const explain::Voice say = ui.open.voice();
  std::string text = coach::summary_of(result);
  if (has_turns && !result.stopped)
    text = faults_of(result, Side::Black, say) + " " + faults_of(result, Side::White, say);
  const ReviewedMove* decisive = review.decisive();
  if (decisive != nullptr)
    text = tr("Decided at move {number}, {side}'s {move}.", "number"_a = decisive->number,
              "side"_a = say(decisive->move.side), "move"_a = say(decisive->move)) +
           " " + text;
  if (statement_row(ui, "Review summary", {text}, {.text = {Font::Strong}}).clicked &&
      decisive != nullptr)
    ui.send({&app::Editing::go_to, ui.open.tree().parent(decisive->node)});
}

void draw_invitation(Context& ui) {
  paragraph(ui, tr("Bring a game, and Stonelens finds the move that lost it."), {Font::Strong});
  ImGui::Spacing();
  action_button(ui, ActionId::Paste, msg("Paste a game"), {.primary = true});
  same_line_if_room(button_width(ui, tr("Open a file")));
  action_button(ui, ActionId::Open, msg("Open a file"));
  same_line_if_room(button_width(ui, tr("Try a sample")));
  if (button(ui, msg("Try a sample"))) ui.send({app::open_sample, app::Sample::WholeGame});
  hint(ui, tr("Moves such as h8 i9 j10 will do, and so will SGF and other programs' files. Or play "
              "the moves on the board."));
}

void draw_turning_point(Context& ui, const coach::ReviewedMove& reviewed) {
  const NodeId before = ui.open.tree().parent(reviewed.node);
  const bool is_shown = before == ui.open.cursor();
  explain::Statement statement = coach::describe(reviewed, ui.open.voice());
  // Its line belongs to the position before the move.
  if (!is_shown) statement.highlight = {};
  if (reviewed.is_proven()) statement.text += " " + tr("Proven.");
  const Row line = statement_row(ui, fmt::format("Turning point {}", reviewed.number), statement,
                                 {.selected = is_shown, .indent = ui.px(22)});
  draw_text(ui, line.rect.min + ImVec2(ui.px(4), ui.px(2)), sign_of(reviewed),
            {Font::Caption, sign_of(reviewed) == "??" ? ui.theme.tones.foul : ui.theme.warning});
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

std::string_view sign_of(const ReviewedMove& move) {
  if (!move.is_turning_point()) return "";
  return move.grade == coach::Grade::Mistake ? "?" : "??";
}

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
    draw_summary(ui, review, has_turns);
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
