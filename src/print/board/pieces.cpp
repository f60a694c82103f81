#include "print/board/pieces.hpp"

#include <algorithm>

#include "explain/overlays.hpp"
#include "rules/notation.hpp"

namespace stonelens::print {
namespace {

void draw_lines(Sheet& sheet) {
  const float thin = std::max(1.0F, std::floor(sheet.pen() / 2));
  const float thick = sheet.cell() > 16 ? thin + 1 : thin;
  const auto line = [&](Point from, Point to, bool edge) {
    sheet.line(sheet.center(from), sheet.center(to),
               {{palette::kGrid, edge ? 1 : 0.8F}, edge ? thick : thin});
  };
  const auto [width, height] = sheet.board();
  for (int x = 0; x < width; ++x) line({x, 0}, {x, height - 1}, x == 0 || x == width - 1);
  for (int y = 0; y < height; ++y) line({0, y}, {width - 1, y}, y == 0 || y == height - 1);
  for (const Point star : explain::star_points(sheet.board()))
    sheet.disc(sheet.center(star), sheet.pen() * 1.8F, {palette::kGrid});
}

void draw_coordinates(Sheet& sheet, std::optional<Point> focus) {
  const float unit = sheet.margin() / Sheet::kMargin;
  const float size = std::clamp(sheet.cell() * 0.45F, 13 * unit, 20 * unit);
  const auto write = [&](Point point, bool is_below, const std::string& name, bool is_lit) {
    const Vec at = sheet.center(point);
    sheet.text(is_below ? Vec{at.x, sheet.size().y - sheet.inset() + (10.6F * unit)}
                        : Vec{sheet.inset() - (12.6F * unit), at.y},
               size, name, is_lit ? palette::kInk : palette::kGrid);
  };
  const auto [width, height] = sheet.board();
  const bool is_turned = sheet.view().transpose;
  for (int x = 0; x < width; ++x)
    write({x, 0}, !is_turned, std::string(1, static_cast<char>('a' + x)), focus && focus->x == x);
  for (int y = 0; y < height; ++y)
    write({0, y}, is_turned, std::to_string(height - y), focus && focus->y == y);
}

void draw_tiles(Sheet& sheet, bool is_lettered) {
  const float cell = sheet.cell();
  for (const Point point : sheet.board().points()) {
    const Vec center = sheet.center(point);
    sheet.square(center + Vec{0, 0.012F * cell}, cell * kTileReach, cell * kTileRounding,
                 {palette::kRim});
    sheet.square(center, cell * kTileReach, cell * kTileRounding, {palette::kTile});
    if (is_lettered)
      sheet.text(center - Vec{0.36F, 0.35F} * cell, cell / 10, std::to_string(cell_number(point)),
                 palette::kGrid);
  }
}

}  // namespace

void draw_wood(Sheet& sheet, std::optional<Point> focus) {
  const Vec half = sheet.size() * 0.5F;
  const float rim = std::max(1.0F, std::floor(sheet.extent() / 280));
  sheet.add(
      Box{half, half - Vec{rim, rim} * 0.5F, 4 * rim, {palette::kSurface}, {{palette::kRim}, rim}});
  const bool is_lettered = sheet.margin() > 1.5F * sheet.text_size(0);
  if (sheet.has_cells()) {
    draw_tiles(sheet, is_lettered);
  } else {
    draw_lines(sheet);
    if (is_lettered) draw_coordinates(sheet, focus);
  }
}

void draw_piece(Sheet& sheet, Point point, Side side, float opacity) {
  draw_piece(sheet, sheet.center(point), sheet.cell(), side, {palette::kInk, opacity});
}

void draw_piece(Sheet& sheet, Vec center, float cell, Side side, Color ink) {
  if (!sheet.has_cells()) {
    const float radius = cell * 0.46F;
    if (ink.opacity == 1)
      sheet.disc(center + Vec{0.06F, 0.1F} * radius, radius, {palette::kShadow, 0.3F});
    sheet.add(Stone{center, radius, side, ink.opacity});
    return;
  }
  const explain::Tone tone = explain::tone_of(side, sheet.say().dialect());
  const Stroke stroke{{ink.rgb == palette::kInk ? palette::of(tone) : ink.rgb, ink.opacity},
                      std::max(1.5F, cell * 0.1F)};
  if (tone == explain::Tone::X) {
    sheet.cross(center, cell * 0.2F, stroke);
  } else {
    sheet.disc(center, cell * 0.23F, kClear, stroke);
  }
}

void draw_number(Sheet& sheet, Point point, Side side, std::size_t number) {
  const std::string digits = std::to_string(number);
  const float cell = sheet.cell();
  if (sheet.has_cells()) {
    // With "#", to tell it from the cell's own number.
    sheet.text(sheet.center(point) + Vec{0.32F, -0.35F} * cell, cell / 10, "#" + digits,
               palette::kInk);
  } else {
    sheet.text(sheet.center(point), cell * std::min(0.46F, 0.68F / text_width(digits)), digits,
               ink_on(sheet, stone_of(side)));
  }
}

void draw_pieces(Sheet& sheet, const Game& game, bool numbered) {
  draw_pieces(sheet, game, numbered, game.position().board);
}

void draw_pieces(Sheet& sheet, const Game& game, bool numbered, const Board& board) {
  const auto moves = game.moves_since_set_up();
  if (sheet.has_cells() && !numbered && !moves.empty() && moves.back().point) {
    sheet.square(sheet.center(*moves.back().point), sheet.cell() * kTileReach,
                 sheet.cell() * kTileRounding, {palette::kDoubtfulBacking, 0.35F});
  }
  for (const Side side : kSides) {
    for (const Point point : board.find(stone_of(side))) draw_piece(sheet, point, side);
  }
}

void draw_order(Sheet& sheet, const Game& game, bool numbered, const std::vector<Mark>& marks) {
  std::size_t number = game.moves().size() - game.moves_since_set_up().size();
  for (const Move& move : game.moves_since_set_up()) {
    ++number;
    if (!move.point || (!sheet.has_cells() && is_marked(marks, *move.point))) continue;
    if (numbered) draw_number(sheet, *move.point, move.side, number);
    if (number < game.moves().size() || sheet.has_cells()) continue;
    const Vec center = sheet.center(*move.point);
    const Color ink{ink_on(sheet, stone_of(move.side))};
    if (numbered) {
      sheet.disc(center, sheet.cell() * 0.38F, kClear, {ink, sheet.pen() * 0.7F});
    } else {
      sheet.disc(center, sheet.pen() * 2.2F, ink);
    }
  }
}

bool is_marked(const std::vector<Mark>& marks, Point point) {
  return std::ranges::any_of(
      marks, [&](const Mark& mark) { return mark.at == point && !mark.has_two_ends(); });
}

std::uint32_t ink_on(const Sheet& sheet, Cell cell) {
  return cell == Cell::Black && !sheet.has_cells() ? palette::kPaper : palette::kInk;
}

}  // namespace stonelens::print
