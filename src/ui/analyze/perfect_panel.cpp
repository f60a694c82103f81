#include "app/play/play.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/proof_words.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// Quick wins first and quick losses last, then whatever is unknown.
std::pair<int, int> rank_of(const solver::CellWorth& cell) {
  if (!cell.worth) return {1, 0};
  const int plies = cell.worth->plies.value_or(0);
  return {-static_cast<int>(cell.worth->value),
          cell.worth->value == solver::Value::Win ? plies : -plies};
}

void draw_cell(Context& ui, const solver::CellWorth& cell) {
  const std::string name = ui.open.voice()(cell.point);
  const Row line =
      row(ui, "Worth " + name, ui.px(19), {.lit = cell.point == ui.view.hovered_point});
  Rect inside = line.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(44)), name, {Font::Caption});
  draw_fitted(ui, inside, cell.worth ? explain::worth_in_words(*cell.worth) : tr("unknown"),
              {Font::Small,
               cell.worth ? ui.theme.tones[explain::tone_of(cell.worth->value)] : ui.theme.faint});
  if (line.hovered) {
    draw_fitted(ui, inside, tr("Click to play it"), quiet(ui), Align::Right);
    ui.view.preview = explain::Highlight{.points = {{cell.point}}};
  }
  if (line.clicked) ui.send({&app::Play::move, cell.point});
}

}  // namespace

void draw_perfect_panel(Context& ui, const app::Proofs& proofs, const Rect& area) {
  const Region panel("perfect", draw_card(ui, area), kNoScrolling);
  draw_search_title(ui, proofs, app::Search::Perfect, msg("PERFECT PLAY"),
                    tr("The result when neither side errs. A length counts both sides' moves; the "
                       "winner hurries and the loser delays."));
  if (const auto possible = solver::can_solve_perfectly(ui.open.position());
      !possible && !ui.open.is_over()) {
    hint(ui, tr("No search here: {problem}.", "problem"_a = possible.error().message));
    return;
  }
  const auto* found = proofs.perfect().output();
  if (found == nullptr) {
    draw_no_finding(ui, proofs.perfect().is_running());
    return;
  }
  const explain::Voice say = ui.open.voice();
  const Side turn = ui.open.position().turn;
  const explain::Statement verdict =
      explain::describe_perfect_play(*found, turn, proofs.perfect().was_stopped(), say);
  statement_row(ui, "Verdict", verdict, {.text = {Font::Strong, ui.theme.tones[verdict.tone]}});
  if (!found->line.empty())
    statement_row(ui, "Best line", explain::describe_best_line(found->line, say),
                  {.text = quiet(ui)});
  ImGui::Separator();
  caption(ui, " " + tr("What each move gives {side}", "side"_a = say(turn)));
  std::vector<solver::CellWorth> cells = found->cells;
  std::ranges::sort(cells, {}, [&](const solver::CellWorth& cell) {
    return std::pair(rank_of(cell), say.rank(cell.point));
  });
  const Region list("cells", ImVec2(0, 0));
  for_visible_rows(cells.size(), [&](std::size_t index) { draw_cell(ui, cells[index]); });
}

}  // namespace stonelens::ui
