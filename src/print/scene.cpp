#include "print/scene.hpp"

#include "explain/decision/mcts_words.hpp"
#include "print/board/highlights.hpp"
#include "print/board/marks.hpp"
#include "print/board/overlays.hpp"
#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {

namespace {

/// The last stone comes down from a little above.
void draw_stones(Sheet& sheet, const Scene& scene) {
  const auto moves = scene.game.moves_since_set_up();
  const float landed = scene.motion.landing;
  if (landed == 1 || moves.empty() || !moves.back().point) {
    draw_pieces(sheet, scene.game, scene.is_numbered, scene.board);
    return;
  }
  const Point last = *moves.back().point;
  draw_pieces(sheet, scene.game, scene.is_numbered, scene.board.with(last, Cell::Empty));
  draw_piece(sheet, sheet.center(last), sheet.cell() * (1.35F - (0.35F * landed)),
             moves.back().side, {palette::kInk, 0.3F + (0.7F * landed)});
}

/// A small piece on the point, or at the foot of a cell, whose middle has its figures.
void draw_variation(Sheet& sheet, const explain::Ghost& fork) {
  const Vec lower{0, sheet.has_cells() ? 0.34F * sheet.cell() : 0};
  draw_piece(sheet, sheet.center(fork.point) + lower,
             sheet.cell() * (sheet.has_cells() ? 0.22F : 0.42F), fork.side);
}

void draw_zone(Sheet& sheet, const Zone& zone) {
  const std::uint32_t color =
      palette::of(zone.is_barred ? explain::Tone::Foul : explain::Tone::Chosen);
  sheet.square(sheet.center(sheet.board().center()),
               sheet.cell() * static_cast<float>(zone.side) / 2, sheet.cell() * 0.2F,
               {color, 0.14F}, {{color}, sheet.pen()});
}

}  // namespace

void show_scores(Scene& scene, const ai::Decision& decision, explain::Heat heat,
                 explain::Dialect dialect) {
  if (dialect == explain::Dialect::Stones) {
    scene.spots = explain::heat_spots(decision, heat);
    scene.legend = heat;
    scene.counts_rounds = explain::counts_rounds(decision);
  } else {
    scene.figures = figures_of(decision);
  }
}

Drawing draw(const Scene& scene, Sheet sheet) {
  draw_wood(sheet, scene.focus);
  if (scene.zone) draw_zone(sheet, *scene.zone);
  draw_heat_tints(sheet, scene.spots);
  if (scene.legend != explain::Heat::None)
    draw_heat_legend(sheet, scene.spots, scene.legend, scene.counts_rounds);
  if (sheet.has_cells()) draw_win_lines(sheet, scene.lines);
  draw_stones(sheet, scene);
  if (!sheet.has_cells()) draw_win_lines(sheet, scene.lines);
  draw_order(sheet, scene.game, scene.is_numbered, scene.marks);
  for (const explain::Ghost& fork : scene.variations) draw_variation(sheet, fork);
  draw_highlight(sheet, scene.findings.line);
  const std::size_t unlit = sheet.element_count();
  draw_highlight(sheet, {.lines = scene.highlight.lines},
                 scene.game.outcome().is_over() ? scene.motion.landing : 1);
  sheet.fade_since(unlit, scene.motion.lighting);

  // An imagined stone takes the place of a number.
  std::vector<Mark> taken = scene.marks;
  for (const explain::Ghost& ghost : scene.highlight.ghosts) {
    if (ghost.number > 0) taken.push_back({.at = ghost.point});
  }
  draw_heat_numbers(sheet, scene.spots, taken);
  draw_cell_figures(sheet, scene.figures, taken);
  draw_fouls(sheet, scene.board, scene.fouls);
  draw_marks(sheet, scene.board, scene.marks);
  draw_findings(sheet, scene.findings, scene.marks);
  if (scene.hand)
    draw_piece(sheet, scene.hand->point, scene.hand->side, sheet.has_cells() ? 0.14F : 0.4F);
  for (const explain::LitPoint& ring : scene.rings) draw_lit_point(sheet, ring);

  explain::Highlight points{.points = scene.highlight.points, .ghosts = scene.highlight.ghosts};
  std::erase_if(points.ghosts, [&](const explain::Ghost& ghost) {
    const auto spot = std::ranges::find(scene.spots, ghost.point, &explain::HeatSpot::point);
    return ghost.number == 0 && spot != scene.spots.end() && spot->is_numbered;
  });
  std::erase_if(points.points, [&](const explain::LitPoint& lit) {
    return lit.tone == explain::Tone::Chosen &&
           std::ranges::count(scene.findings.moves, lit.point, &RankedMove::point) > 0;
  });
  const std::size_t unmarked = sheet.element_count();
  draw_highlight(sheet, points);
  sheet.fade_since(unmarked, scene.motion.lighting);
  draw_threats(sheet, scene.threats, scene.game.position().turn);
  return std::move(sheet).finish(scene.title);
}

}  // namespace stonelens::print
