#include "print/board/pieces.hpp"

#include <algorithm>

#include "explain/overlays.hpp"
#include "print/palette.hpp"
#include "rules/notation.hpp"

namespace stonelens::print {
namespace {

void draw_lines(Sheet& sheet) {
  const auto line = [&](Point from, Point to, bool edge) {
    sheet.line(sheet.center(from), sheet.center(to),
               {{palette::kGrid, edge ? 1 : 0.8F}, edge ? 2.0F : 1.0F});
  };
  const auto [width, height] = sheet.board();
  for (int x = 0; x < width; ++x) line({x, 0}, {x, height - 1}, x == 0 || x == width - 1);
  for (int y = 0; y < height; ++y) line({0, y}, {width - 1, y}, y == 0 || y == height - 1);
  for (const Point star : explain::star_points(sheet.board()))
    sheet.disc(sheet.center(star), sheet.pen() * 1.8F, {palette::kGrid});
}

void draw_coordinates(Sheet& sheet) {
  // Larger than the window's, since a printed board is small.
  const float size = std::clamp(sheet.cell() * 0.45F, 13.0F, 20.0F);
  constexpr float kInset = Sheet::kMargin * 0.58F;
  const auto [width, height] = sheet.board();
  for (int x = 0; x < width; ++x) {
    sheet.text({sheet.center({x, 0}).x, sheet.size().y - kInset - 2}, size,
               std::string(1, static_cast<char>('a' + x)), palette::kGrid);
  }
  for (int y = 0; y < height; ++y)
    sheet.text({kInset, sheet.center({0, y}).y}, size, std::to_string(height - y), palette::kGrid);
}

void draw_cells(Sheet& sheet) {
  const Stroke wall{{palette::kGrid}, sheet.cell() / 45};
  const float far = sheet.size().x - Sheet::kMargin;
  for (const float offset : {sheet.cell(), 2 * sheet.cell()}) {
    const float at = Sheet::kMargin + offset;
    sheet.line({at, Sheet::kMargin}, {at, far}, wall);
    sheet.line({Sheet::kMargin, at}, {far, at}, wall);
  }
  for (const Point point : sheet.board().points()) {
    sheet.text(sheet.center(point) - Vec{0.37F, 0.36F} * sheet.cell(), sheet.cell() / 8,
               std::to_string(cell_number(point)), palette::kGrid);
  }
}

}  // namespace

void draw_wood(Sheet& sheet) {
  const Vec half = sheet.size() * 0.5F;
  sheet.add(Box{half, half - Vec{1, 1}, 8, {palette::kSurface}, {{palette::kRim}, 2}});
  if (sheet.has_cells()) {
    draw_cells(sheet);
  } else {
    draw_lines(sheet);
    draw_coordinates(sheet);
  }
}

void draw_piece(Sheet& sheet, Point point, Side side, float opacity) {
  const Vec center = sheet.center(point);
  if (!sheet.has_cells()) {
    const float radius = sheet.cell() * 0.46F;
    if (opacity == 1)
      sheet.disc(center + Vec{0.06F, 0.1F} * radius, radius, {palette::kShadow, 0.3F});
    sheet.add(Stone{center, radius, side, opacity});
    return;
  }
  const Stroke stroke{{palette::kInk, opacity}, sheet.cell() * 0.075F};
  if ((side == Side::Black) == (sheet.say().dialect() == explain::Dialect::XStarts)) {
    sheet.cross(center, sheet.cell() * 0.23F, stroke);
  } else {
    sheet.disc(center, sheet.cell() * 0.26F, kClear, stroke);
  }
}

void draw_number(Sheet& sheet, Point point, Side side, std::size_t number) {
  const std::string digits = std::to_string(number);
  const float cell = sheet.cell();
  if (sheet.has_cells()) {
    // With "#", to tell it from the cell's own number.
    sheet.text(sheet.center(point) + Vec{0.33F, 0.36F} * cell, cell * 0.12F, "#" + digits,
               palette::kInk);
  } else {
    sheet.text(sheet.center(point), cell * std::min(0.46F, 0.68F / text_width(digits)), digits,
               ink_on(sheet, stone_of(side)));
  }
}

void draw_pieces(Sheet& sheet, const Game& game, bool numbered) {
  const auto moves = game.moves_since_set_up();
  if (sheet.has_cells() && !numbered && !moves.empty() && moves.back().point) {
    sheet.square(sheet.center(*moves.back().point), sheet.cell() * 0.47F, sheet.cell() * 0.04F,
                 {palette::kGrid, 0.16F});
  }
  for (const Side side : kSides) {
    for (const Point point : game.position().board.find(stone_of(side)))
      draw_piece(sheet, point, side);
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
