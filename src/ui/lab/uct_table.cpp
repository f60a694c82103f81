#include "ui/lab/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/pseudocode.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_uct_row(Context& ui, const explain::MctsView& view, const explain::UctTable::Row& child) {
  const std::vector<Move> line = view.line_to(child.node);
  const Row shown =
      row(ui, "UCT " + child.move, ui.px(kCodeLineHeight),
          {.selected = child.is_marked,
           .lit = ui.view.hovered_point && ui.view.hovered_point == line.back().point});
  if (shown.hovered) {
    ui.view.preview = explain::light_line(line);
    tooltip(ui, view.words(child.node));
  }
  Rect inside = shown.rect.narrowed(ui.px(4));
  // The share of the visits, which is what settles.
  ImGui::GetWindowDrawList()->AddRectFilled(
      {inside.min.x, inside.max.y - ui.px(2)},
      {inside.min.x + (inside.width() * child.share), inside.max.y},
      faded(ui.theme.tones.attack, 0.7F));
  const Color ink = child.is_marked ? ui.theme.tones.chosen : ui.theme.text;
  const auto& [tally, rate, bonus, sum] = child.figures;
  draw_fitted(ui, inside.cut_left(ui.px(30)), child.move, {Font::Caption, ink});
  draw_fitted(ui, inside.cut_right(ui.px(54)), sum, {Font::Small, ink}, Align::Right);
  draw_fitted(ui, inside.cut_right(ui.px(54)), bonus, quiet(ui), Align::Right);
  draw_fitted(ui, inside.cut_right(ui.px(44)), rate, quiet(ui), Align::Right);
  draw_fitted(ui, inside, tally, {Font::Small}, Align::Right);
}

}  // namespace

void draw_uct_table(Context& ui, const explain::MctsView& view, bool has_moved) {
  const explain::UctTable table = view.table();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  const Rect head = take_strip(ui.px(kCodeLineHeight)).narrowed(ui.px(4));
  const bool fits = measure(ui, table.formula, Font::Caption).x <= head.width();
  draw_fitted(ui, head, fits ? table.formula : table.short_formula, {Font::Caption, ui.theme.dim});
  {
    const Region rows("children", ImVec2(0, 0));
    for (const explain::UctTable::Row& child : table.rows) {
      const Rect place = Rect::at(ImGui::GetCursorScreenPos(), {1, ui.px(kCodeLineHeight)});
      // After a run of rounds, the leaders matter more than the last round's move.
      const bool is_wanted = view.event().phase == ai::MctsPhase::BackUp
                                 ? &child == &table.rows.front()
                                 : child.is_marked;
      if (has_moved && is_wanted) scroll_into_view(place);
      if (ImGui::IsRectVisible(place.min, place.max)) {
        draw_uct_row(ui, view, child);
      } else {
        ImGui::Dummy(place.size());
      }
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace stonelens::ui
