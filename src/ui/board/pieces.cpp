#include "ui/board/pieces.hpp"

#include <numbers>

#include "explain/overlays.hpp"
#include "rules/notation.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

constexpr int kRimPoints = 24;

/// A fan of triangles from a bright spot to the rim.
void draw_sheen(ImDrawList& draw, ImVec2 spot, ImVec2 center, float radius, Color inner,
                Color outer) {
  const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
  draw.PrimReserve(kRimPoints * 3, kRimPoints + 1);
  const unsigned first = draw._VtxCurrentIdx;
  draw.PrimWriteVtx(spot, uv, inner);
  for (unsigned i = 0; i < kRimPoints; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kRimPoints;
    draw.PrimWriteVtx(center + ImVec2(std::cos(angle), std::sin(angle)) * radius, uv, outer);
    for (const unsigned index : {0U, 1 + i, 1 + ((i + 1) % kRimPoints)})
      draw.PrimWriteIdx(static_cast<ImDrawIdx>(first + index));
  }
}

void draw_stone(ImDrawList& draw, ImVec2 center, float radius, Side side, float opacity) {
  const bool black = side == Side::Black;
  if (opacity == 1)
    draw.AddCircleFilled(center + ImVec2(0.06F, 0.1F) * radius, radius * 1.01F,
                         faded(rgb(0x2B1A00), 0.3F));
  draw.AddCircleFilled(center, radius, faded(black ? rgb(0x0E1013) : rgb(0xD9DBDD), opacity));
  const Color light = black ? rgb(0x666D78) : wood::kPaper;
  draw_sheen(draw, center - ImVec2(0.32F, 0.36F) * radius, center, radius - 0.5F,
             faded(light, opacity), faded(light, black ? 0 : 0.25F * opacity));
  draw.AddCircle(center, radius, faded(black ? rgb(0x000000) : rgb(0x6E6557), 0.6F * opacity), 0,
                 1);
}

void draw_lines(ImDrawList& draw, const Grid& grid) {
  const float thin = std::max(1.0F, std::floor(grid.pen() / 2));
  const auto line = [&](Point from, Point to, bool edge) {
    const float half = (edge && grid.cell > 16 ? thin + 1 : thin) / 2;
    draw.AddRectFilled(floored(grid.center(from) - ImVec2(half, half)),
                       floored(grid.center(to) + ImVec2(half, half)),
                       faded(wood::kGrid, edge ? 1 : 0.8F));
  };
  const auto [width, height] = grid.size;
  for (int x = 0; x < width; ++x) line({x, 0}, {x, height - 1}, x == 0 || x == width - 1);
  for (int y = 0; y < height; ++y) line({0, y}, {width - 1, y}, y == 0 || y == height - 1);
  for (const Point star : explain::star_points(grid.size))
    draw.AddCircleFilled(grid.center(star), grid.pen() * 1.8F, wood::kGrid);
}

void draw_cell_walls(ImDrawList& draw, const Grid& grid) {
  const float half = std::max(0.5F, std::floor(grid.cell / 80));
  const Rect& field = grid.field;
  for (const float offset : {grid.cell, 2 * grid.cell}) {
    draw.AddRectFilled({field.min.x + offset - half, field.min.y},
                       {field.min.x + offset + half, field.max.y}, wood::kGrid, half);
    draw.AddRectFilled({field.min.x, field.min.y + offset - half},
                       {field.max.x, field.min.y + offset + half}, wood::kGrid, half);
  }
}

}  // namespace

void draw_wood(const Grid& grid) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = std::max(3.0F, grid.frame.width() / 80);
  const Rect top = grid.frame.grown(-std::floor(grid.frame.width() / 300));
  draw.AddRectFilled(grid.frame.min, grid.frame.max, wood::kRim, rounding);
  draw.AddRectFilled(top.min, top.max, wood::kSurface, rounding * 0.8F);
  if (grid.has_cells()) {
    draw_cell_walls(draw, grid);
  } else {
    draw_lines(draw, grid);
  }
}

void draw_coordinates(Context& ui, const Grid& grid) {
  if (grid.has_cells()) {
    for (const Point point : grid.size.points()) {
      draw_centered(ui, grid.box(point).min + ImVec2(0.09F, 0.1F) * grid.cell,
                    std::to_string(cell_number(point)),
                    {ui.fonts.fitting(grid.cell / 8), wood::kGrid});
    }
    return;
  }
  const Font font = grid.cell < ui.px(24) ? Font::Tiny : Font::Small;
  const auto focus = ui.view.hovered_point;
  const auto style = [&](bool lit) {
    return lit ? TextStyle{font == Font::Tiny ? font : Font::Caption, wood::kInk}
               : TextStyle{font, wood::kGrid};
  };
  for (int x = 0; x < grid.size.width; ++x) {
    draw_centered(ui, {grid.center({x, 0}).x, grid.field.max.y + ui.px(8)},
                  std::string(1, static_cast<char>('a' + x)), style(focus && focus->x == x));
  }
  for (int y = 0; y < grid.size.height; ++y) {
    draw_centered(ui, {grid.field.min.x - ui.px(9), grid.center({0, y}).y},
                  std::to_string(grid.size.height - y), style(focus && focus->y == y));
  }
}

void draw_piece(explain::Dialect dialect, ImVec2 center, float cell, Side side, float opacity,
                Color ink) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (dialect == explain::Dialect::Stones) {
    draw_stone(draw, center, cell * 0.46F, side, opacity);
    return;
  }
  const float pen = std::max(1.5F, cell * 0.075F);
  const Color color = faded(ink, opacity);
  if ((side == Side::Black) != (dialect == explain::Dialect::XStarts)) {
    draw.AddCircle(center, cell * 0.26F, color, 48, pen);
    return;
  }
  const float reach = cell * 0.24F;
  const ImVec2 middle = center - ImVec2(0.5F, 0.5F);
  for (const float slope : {reach, -reach})
    draw.AddLine(middle - ImVec2(reach, slope), middle + ImVec2(reach, slope), color, pen);
}

void draw_pieces(const Grid& grid, const Board& board) {
  for (const Side side : kSides) {
    for (const Point point : board.find(stone_of(side)))
      draw_piece(grid.dialect, grid.center(point), grid.cell, side);
  }
}

Color ink_on(const Grid& grid, Cell cell) {
  return cell == Cell::Black && !grid.has_cells() ? wood::kPaper : wood::kInk;
}

Grid draw_miniature(const explain::Voice& say, const Board& board, const Rect& area) {
  const Grid grid = Grid::fit(say, area, area.width() / 50);
  draw_wood(grid);
  draw_pieces(grid, board);
  return grid;
}

}  // namespace stonelens::ui
