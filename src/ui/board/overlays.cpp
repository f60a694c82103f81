#include "ui/board/overlays.hpp"

#include "explain/overlays.hpp"
#include "ui/board/highlights.hpp"
#include "ui/board/pieces.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using explain::Tone;

constexpr Color kAnnotation = rgb(print::palette::kAnnotation);

/// Square for attack and round for defense, as in the heat map.
void draw_tag(Context& ui, ImVec2 center, const std::string& text, Font font, Tone tone,
              bool loud) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 size = measure(ui, text, font) + ImVec2(ui.px(7), ui.px(2));
  const Rect box = Rect::at(floored(center - size * 0.5F), size);
  const float rounding = tone == Tone::Attack ? ui.px(2) : size.y / 2;
  draw.AddRectFilled(box.min, box.max, loud ? wood::kTones[tone] : faded(wood::kPaper, 0.8F),
                     rounding);
  compat::stroke_rect(draw, box, wood::kTones[tone], rounding, 1);
  draw_centered(ui, box.center(), text, {font, loud ? wood::kPaper : wood::kTones[tone]});
}

void draw_arrow(ImDrawList& draw, const Grid& grid, const Mark& mark) {
  const ImVec2 from = grid.center(mark.at);
  const ImVec2 to = grid.center(mark.to);
  if (mark.at == mark.to) return;
  const ImVec2 back = (from - to) * (grid.pen() * 7 / length(from - to));
  const bool pointed = mark.kind == MarkKind::Arrow;
  draw.AddLine(from, pointed ? to + back * 0.9F : to, kAnnotation, grid.pen() * 1.8F);
  const ImVec2 side = ImVec2(-back.y, back.x) * 0.5F;
  if (pointed) draw.AddTriangleFilled(to, to + back - side, to + back + side, kAnnotation);
}

}  // namespace

void draw_line_overlay(const Grid& grid, const app::Insight& insight, Side mover) {
  for (const auto& [line, weight] :
       explain::line_threads(grid.has_cells() ? insight.lines : insight.fullest_lines, mover))
    draw_thread(grid, line, weight);
}

void draw_foul_overlay(const Grid& grid, const Board& board, const FoulSurvey& fouls) {
  for (const auto& [line, weight] : explain::foul_threads(board, fouls))
    draw_thread(grid, line, weight);
  for (const Judgement& foul : fouls.forbidden) draw_lit_point(grid, {foul.point, Tone::Foul});
  for (const Judgement& legal : fouls.look_alikes) {
    ImGui::GetWindowDrawList()->AddNgon(grid.center(legal.point), grid.cell * 0.5F,
                                        faded(wood::kTones.foul, 0.6F), 4, grid.pen() * 0.7F);
  }
}

void draw_threat_overlay(Context& ui, const Grid& grid, const std::vector<Threat>& threats) {
  const Font font = ui.fonts.fitting(grid.cell * 0.3F);
  const explain::ThreatMarks marks =
      explain::threat_marks(threats, ui.state.position().turn, ui.state.voice());
  for (const explain::LitLine& line : marks.lines) draw_lit_line(grid, line);
  for (const explain::ThreatTag& tag : marks.tags) {
    ImVec2 place = grid.center(tag.point) + ImVec2(0, tag.drop * grid.cell);
    const float reach = measure(ui, tag.text, font).x / 2;
    place.x = std::max(grid.field.min.x + reach, std::min(place.x, grid.field.max.x - reach));
    draw_tag(ui, place, tag.text, font, tag.tone, tag.is_loud);
  }
}

void draw_move_numbers(Context& ui, const Grid& grid, const Game& game) {
  std::size_t number = game.moves().size() - game.moves_since_set_up().size();
  for (const Move& move : game.moves_since_set_up()) {
    ++number;
    if (!move.point) continue;
    const ImVec2 place =
        grid.center(*move.point) + (grid.has_cells() ? ImVec2(0.38F, 0.38F) * grid.cell : ImVec2());
    const Font font = ui.fonts.fitting(grid.cell * (grid.has_cells() ? 0.12F : 0.46F));
    draw_centered(ui, place, std::to_string(number), {font, ink_on(grid, stone_of(move.side))});
    if (number == game.moves().size() && !grid.has_cells()) {
      ImGui::GetWindowDrawList()->AddCircle(
          place, grid.cell * 0.37F, ink_on(grid, stone_of(move.side)), 0, grid.pen() * 0.7F);
    }
  }
}

void draw_last_move(const Grid& grid, const Game& game) {
  if (game.moves_since_set_up().empty()) return;
  const Move& last = game.moves().back();
  if (!last.point) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (grid.has_cells()) {
    const Rect cell = grid.box(*last.point).grown(-grid.cell * 0.03F);
    draw.AddRectFilled(cell.min, cell.max, faded(wood::kGrid, 0.16F), grid.cell * 0.04F);
  } else {
    draw.AddCircleFilled(grid.center(*last.point), grid.pen() * 2.2F,
                         ink_on(grid, stone_of(last.side)));
  }
}

void draw_marks(Context& ui, const Grid& grid, const Board& board, const std::vector<Mark>& marks) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float radius = grid.cell * 0.24F;
  const float pen = grid.pen() * 1.3F;
  for (const Mark& mark : marks) {
    const ImVec2 center = grid.center(mark.at);
    const Color color = ink_on(grid, board[mark.at]) == wood::kPaper ? wood::kPaper : kAnnotation;
    const Rect box = Rect::around(center, radius * 0.9F);
    if (board.is_empty(mark.at) && !mark.has_two_ends())
      draw.AddCircleFilled(center, grid.cell * 0.4F, wood::kSurface);
    switch (mark.kind) {
      case MarkKind::Triangle:
        draw.AddTriangle(center + ImVec2(0, -1.2F) * radius, center + ImVec2(1.05F, 0.65F) * radius,
                         center + ImVec2(-1.05F, 0.65F) * radius, color, pen);
        break;
      case MarkKind::Square: compat::stroke_rect(draw, box, color, 0, pen); break;
      case MarkKind::Selected: draw.AddRectFilled(box.min, box.max, faded(color, 0.6F)); break;
      case MarkKind::Circle: draw.AddCircle(center, radius, color, 0, pen); break;
      case MarkKind::Cross:
        draw.AddLine(box.min, box.max, color, pen);
        draw.AddLine({box.min.x, box.max.y}, {box.max.x, box.min.y}, color, pen);
        break;
      case MarkKind::Label: {
        const Font large = ui.fonts.fitting(grid.cell * 0.58F);
        const Font font = measure(ui, mark.text, large).x <= grid.cell * 0.85F ? large : Font::Tiny;
        draw_fitted(ui, grid.box(mark.at).narrowed(-grid.cell * 0.15F), mark.text, {font, color},
                    Align::Center);
        break;
      }
      case MarkKind::Arrow:
      case MarkKind::Line: draw_arrow(draw, grid, mark); break;
    }
  }
}

void draw_variations(const Grid& grid, const Study& study) {
  const std::vector<NodeId> children = study.tree.children(study.cursor());
  if (children.size() < 2) return;
  for (const NodeId child : children) {
    if (const auto& move = study.tree.move(child); move && move->point) {
      draw_piece(grid.dialect, grid.center(*move->point) + ImVec2(-0.3F, 0.3F) * grid.cell,
                 grid.cell * 0.34F, move->side);
    }
  }
}

}  // namespace stonelens::ui
