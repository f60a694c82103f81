#include "print/board/cell_scores.hpp"

#include <cmath>

#include "base/translation.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/heat.hpp"
#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {
namespace {

struct Gauge {
  explain::Tone tone;
  std::string name;
  int value;
  int most;
  std::string figure = explain::compact_score(value);
};

std::array<Gauge, 2> gauges_of(const CellFigures& cell, int most) {
  using explain::Tone;
  if (cell.beads_in_box) {
    const int chance =
        static_cast<int>(std::lround(100.0 * cell.attack / std::max(1, *cell.beads_in_box)));
    return {Gauge{Tone::Attack, tr("beads"), cell.attack, most},
            Gauge{Tone::Neutral, tr("chance"), chance, 100, fmt::format("{}%", chance)}};
  }
  if (!cell.tally) {
    return {Gauge{Tone::Attack, tr(msg("legend", "attack")), cell.attack, most},
            Gauge{Tone::Defense, tr(msg("legend", "defense")), cell.defense, most}};
  }
  const int percent = cell.tally->percent();
  return {
      Gauge{Tone::Neutral, explain::rounds_name(explain::Heat::Total), cell.tally->visits, most},
      Gauge{Tone::Attack, tr("win rate"), percent, 100,
            cell.tally->visits == 0 ? "?" : fmt::format("{}%", percent)}};
}

void draw_cell_figure(Sheet& sheet, Vec center, const Gauge& gauge) {
  const auto& [tone, name, value, most, figure] = gauge;
  const float cell = sheet.cell();
  const std::uint32_t color = palette::of(tone);
  // It keeps lines from running through the figure.
  sheet.add(Box{center, Vec{0.185F, 0.2F} * cell, cell * 0.04F, {palette::kTile, 0.92F}});
  if (const float size = sheet.text_size(cell * 0.072F); text_width(name) * size < cell * 0.46F)
    sheet.text(center - Vec{0, 0.135F * cell}, size, name, color);
  sheet.text(center, cell * std::min(0.17F, 0.36F / text_width(figure)), figure,
             value == 0 ? palette::kRim : color);

  const Vec track = Vec{0.155F, 0.02F} * cell;
  const Vec middle = center + Vec{0, 0.145F * cell};
  sheet.add(Box{middle, track, track.y * 0.9F, {color, 0.16F}});
  if (value <= 0) return;
  const float reach =
      std::max(track.y, track.x * static_cast<float>(value) / static_cast<float>(most));
  sheet.add(Box{middle - Vec{track.x - reach, 0}, {reach, track.y}, track.y * 0.9F, {color}});
}

}  // namespace

std::vector<CellFigures> figures_of(const ai::Decision& decision) {
  std::vector<CellFigures> figures;
  figures.reserve(decision.cells.size());
  const auto* opened = decision.last<ai::step::BoxOpened>();
  for (const ai::CellScore& cell : decision.cells) {
    // A move that mirrors another has no beads of its own, and the last cell needs none.
    if (opened != nullptr && std::ranges::count(opened->box, cell.point(), &ai::Beads::move) == 0)
      continue;
    figures.push_back({cell.point(), cell.attack(), cell.defense()});
    if (opened != nullptr) figures.back().beads_in_box = ai::beads_in(opened->box);
    if (const ai::Tally* tally = explain::tally_of(cell)) figures.back().tally = *tally;
  }
  return figures;
}

void draw_cell_figures(Sheet& sheet, const std::vector<CellFigures>& cells,
                       const std::vector<Mark>& marks) {
  int most = 1;
  for (const CellFigures& cell : cells)
    most = std::max({most, cell.attack, cell.defense, cell.tally ? cell.tally->visits : 0});
  const Vec aside{0.195F * sheet.cell(), 0};
  for (const CellFigures& cell : cells) {
    if (is_marked(marks, cell.point)) continue;
    const Vec center = sheet.center(cell.point) + Vec{0, 0.02F * sheet.cell()};
    const auto [left, right] = gauges_of(cell, most);
    draw_cell_figure(sheet, center - aside, left);
    draw_cell_figure(sheet, center + aside, right);
  }
}

}  // namespace stonelens::print
