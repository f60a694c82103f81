#include "print/board/marks.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {
namespace {

/// On one line, and cut to a width in sizes.
std::string fitted(std::string_view text, float room) {
  text = text.substr(0, kLongestLabel);
  const bool is_cut = text_width(text) > room;
  if (is_cut) room -= text_width("…");
  std::string line;
  while (!text.empty()) {
    const utf8::Character character = utf8::first(text);
    const std::size_t fits = line.size();
    utf8::append(line, std::max(character.code, U' '));
    if (is_cut && text_width(line) > room) return line.substr(0, fits) + "…";
    text.remove_prefix(character.length);
  }
  return line;
}

void draw_label(Sheet& sheet, const Mark& mark, Cell under, std::uint32_t color) {
  constexpr float kSmallest = 0.28F;
  constexpr float kWidest = 1.5F;
  const std::string label =
      fitted(mark.text, sheet.cell() * kWidest / sheet.text_size(sheet.cell() * kSmallest));
  const float width = std::max(text_width(label), 1.0F);
  const float size = sheet.text_size(sheet.cell() * std::clamp(0.8F / width, kSmallest, 0.58F));
  const Vec center = sheet.center(mark.at);
  // What reaches past its stone, or lies across an X or O, needs a ground of its own.
  if (width * size > sheet.cell() * 0.85F || (sheet.has_cells() && under != Cell::Empty)) {
    sheet.add(Box{center, Vec{(width / 2) + 0.1F, 0.62F} * size, size / 4, {palette::kSurface}});
    color = palette::kAnnotation;
  }
  sheet.text(center, size, label, color);
}

void draw_arrow(Sheet& sheet, const Mark& mark) {
  if (mark.at == mark.to) return;
  const Vec from = sheet.center(mark.at);
  const Vec to = sheet.center(mark.to);
  const Vec back = (from - to) * (sheet.pen() * 7 / length(from - to));
  const bool pointed = mark.kind == MarkKind::Arrow;
  sheet.line(from, pointed ? to + back * 0.9F : to, {{palette::kAnnotation}, sheet.pen() * 1.8F});
  if (!pointed) return;
  const Vec side = Vec{-back.y, back.x} * 0.5F;
  // The pale edge keeps the head in sight on a black stone.
  const Stroke edge{{palette::kPaper}, sheet.pen() * 0.4F};
  sheet.add(Path{{to, to + back - side, to + back + side}, edge, true, {palette::kAnnotation}});
}

void draw_mark(Sheet& sheet, const Mark& mark, Cell under) {
  const Vec center = sheet.center(mark.at);
  const float radius = sheet.cell() * 0.24F;
  const std::uint32_t color =
      ink_on(sheet, under) == palette::kPaper ? palette::kPaper : palette::kAnnotation;
  const Stroke stroke{{color}, sheet.pen() * 1.3F};
  const auto at = [&](float x, float y) { return center + Vec{x, y} * radius; };
  switch (mark.kind) {
    case MarkKind::Triangle:
      sheet.add(Path{{at(0, -1.2F), at(1.05F, 0.65F), at(-1.05F, 0.65F)}, stroke, true});
      break;
    case MarkKind::Square: sheet.square(center, radius * 0.9F, 0, kClear, stroke); break;
    case MarkKind::Selected: sheet.square(center, radius * 0.9F, 0, {color, 0.6F}); break;
    case MarkKind::Circle: sheet.disc(center, radius, kClear, stroke); break;
    case MarkKind::Cross: sheet.cross(center, radius * 0.9F, stroke); break;
    case MarkKind::Label: draw_label(sheet, mark, under, color); break;
    case MarkKind::Arrow:
    case MarkKind::Line: draw_arrow(sheet, mark); break;
  }
}

}  // namespace

void draw_marks(Sheet& sheet, const Board& board, const std::vector<Mark>& marks) {
  for (const Mark& mark : marks) {
    if (board.is_empty(mark.at) && !mark.has_two_ends())
      sheet.disc(sheet.center(mark.at), sheet.cell() * 0.4F, {palette::kSurface});
  }
  for (const bool arrows : {true, false}) {
    for (const Mark& mark : marks) {
      if (mark.has_two_ends() == arrows) draw_mark(sheet, mark, board[mark.at]);
    }
  }
}

}  // namespace stonelens::print
