#include "explain/glossary.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

Label heading_of_term(std::string_view where) {
  // In the order of `Direction`, and shorter than its words.
  constexpr std::array kHeadings = {msg("row"), msg("column"), msg("diag ↘"), msg("diag ↗")};
  for (const Direction direction : kDirections) {
    if (where == explain::in_words(direction))
      return kHeadings[static_cast<std::size_t>(direction)];
  }
  return {"of the point", where};
}

float width_of(Context& ui, const explain::Summand& summand) {
  return measure(ui, summand.what, Font::Small).x +
         measure(ui, std::to_string(summand.value), Font::Small).x + (3 * ui.px(3));
}

void draw_summand(Context& ui, const Rect& box, const explain::Summand& summand, Color color) {
  const std::string value = std::to_string(summand.value);
  if (is_mouse_in(box) && !summand.highlight.ghosts.empty()) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ui.theme.hovered, ui.px(4));
    ui.view.preview = summand.highlight;
  }
  Rect inside = box.narrowed(ui.px(3));
  draw_fitted(ui, inside.cut_right(measure(ui, value, Font::Small).x + ui.px(3)), value,
              {Font::Small, summand.value == 0 ? ui.theme.faint : color}, Align::Right);
  draw_fitted(ui, inside, summand.what, {Font::Small, summand.value == 0 ? ui.theme.faint : 0});
  if (!is_mouse_in(inside) || summand.what.empty()) return;
  const auto* term = explain::term_at(summand.what, summand.what.size() - 1);
  if (term != nullptr && Message{term->term}.text() == summand.what)
    tooltip(ui, Message{term->meaning}.text());
}

}  // namespace

std::array<Rect, 2> summand_columns(const Context& ui, Rect line) {
  line.cut_left(ui.px(66));
  const Rect left = line.cut_left(std::floor(line.width() / 2) - ui.px(3));
  line.cut_left(ui.px(6));
  return {left, line};
}

void draw_summands(Context& ui, std::string_view where, const explain::Summand& left,
                   Color left_color, const explain::Summand& right, Color right_color) {
  const Label heading = heading_of_term(where);
  const Row line = row(ui, "Term " + heading.name, ui.px(18));
  auto columns = summand_columns(ui, line.rect);
  // A long term borrows the room that its neighbor can spare.
  const float lack = width_of(ui, left) - columns[0].width();
  const float spare = columns[1].width() - width_of(ui, right);
  const float shift = std::clamp(0.0F, std::min(lack, spare), std::max(lack, spare));
  columns[0].max.x += shift;
  columns[1].min.x += shift;
  const Rect head{line.rect.min + ImVec2(ui.px(4), 0), {columns[0].min.x, line.rect.max.y}};
  draw_fitted(ui, head, heading.text, {Font::Small, ui.theme.dim});
  if (is_mouse_in(head)) ui.view.preview = explain::Highlight{.lines = left.highlight.lines};
  if (is_mouse_in(head) && ui.view.preview)
    ui.view.preview->add(explain::Highlight{.lines = right.highlight.lines});
  draw_summand(ui, columns[0], left, left_color);
  draw_summand(ui, columns[1], right, right_color);
}

}  // namespace stonelens::ui
