#include "print/scene.hpp"

#include "print/board/highlights.hpp"
#include "print/board/marks.hpp"
#include "print/board/overlays.hpp"
#include "print/board/pieces.hpp"

namespace stonelens::print {

Drawing draw(const Scene& scene, Sheet sheet) {
  const Side mover = scene.game.position().turn;
  draw_wood(sheet, scene.focus);
  draw_heat_tints(sheet, scene.spots);
  if (scene.legend != explain::Heat::None) draw_heat_legend(sheet, scene.spots, scene.legend);
  draw_pieces(sheet, scene.game, scene.is_numbered, scene.board);
  if (scene.hand)
    draw_piece(sheet, scene.hand->point, scene.hand->side, sheet.has_cells() ? 0.25F : 0.4F);
  draw_win_lines(sheet, scene.lines, mover);
  draw_fouls(sheet, scene.board, scene.fouls);
  draw_order(sheet, scene.game, scene.is_numbered, scene.marks);
  for (const explain::Ghost& fork : scene.variations) {
    draw_piece(sheet, sheet.center(fork.point) + Vec{-0.3F, 0.3F} * sheet.cell(),
               sheet.cell() * 0.34F, fork.side);
  }
  draw_highlight(sheet, scene.findings.line);
  draw_marks(sheet, scene.board, scene.marks);
  for (const explain::LitPoint& ring : scene.rings) draw_lit_point(sheet, ring);
  draw_findings(sheet, scene.findings, scene.marks);
  draw_highlight(sheet, scene.highlight);
  draw_heat_numbers(sheet, scene.spots, scene.marks);
  draw_threats(sheet, scene.threats, mover);
  return std::move(sheet).finish(scene.title);
}

}  // namespace stonelens::print
