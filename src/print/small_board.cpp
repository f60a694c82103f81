#include "print/small_board.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "print/palette.hpp"

namespace stonelens::print {

namespace {

std::vector<std::string_view> signs_of_row(std::string_view row) {
  constexpr std::string_view kBlanks = " \t";
  std::vector<std::string_view> signs;
  if (row.find_first_of(kBlanks) == std::string_view::npos) {
    utf8::for_each(row, [&](char32_t /*code*/, std::string_view bytes) { signs.push_back(bytes); });
    return signs;
  }
  while (!row.empty()) {
    signs.push_back(row.substr(0, row.find_first_of(kBlanks)));
    row = trimmed(row.substr(signs.back().size()));
  }
  return signs;
}

void put_sign(SmallBoard& figure, Point point, std::string_view sign) {
  if (sign.ends_with('*')) {
    figure.lit.push_back(point);
    sign.remove_suffix(1);
  }
  if (sign == "X" || sign == "x") {
    figure.board.set(point, Cell::Black);
  } else if (sign == "O" || sign == "o") {
    figure.board.set(point, Cell::White);
  } else if (!sign.empty() && sign != ".") {
    figure.labels.push_back({MarkKind::Label, point, {}, std::string(sign)});
  }
}

/// A single line has none that cross it, and its empty points could not be counted.
std::vector<Element> ticks_of_one_line(const Sheet& sheet) {
  const Size size = sheet.board();
  if (std::min(size.width, size.height) > 1) return {};
  const Vec reach = (size.height == 1 ? Vec{0, 1} : Vec{1, 0}) * std::round(sheet.cell() / 4);
  std::vector<Element> ticks;
  for (const Point point : size.points()) {
    const Vec center = sheet.center(point);
    ticks.emplace_back(Path{{center - reach, center + reach}, {{palette::kGrid}, 1}});
  }
  return ticks;
}

}  // namespace

Result<SmallBoard> parse_small_board(std::span<const std::string_view> rows) {
  std::vector<std::vector<std::string_view>> signs;
  for (const std::string_view row : rows) {
    if (!trimmed(row).empty()) signs.push_back(signs_of_row(trimmed(row)));
  }
  if (signs.empty()) return fail(tr("it has no rows"));
  const std::size_t width = signs.front().size();
  if (std::cmp_greater(std::max(width, signs.size()), kMaxSide))
    return fail(tr("it is larger than {most}x{most}", "most"_a = kMaxSide));
  const Size size{static_cast<int>(width), static_cast<int>(signs.size())};
  for (std::size_t row = 1; row < signs.size(); ++row) {
    if (signs[row].size() != width) {
      return fail(trn("row {row} has {n} point, and the first has {width}",
                      "row {row} has {n} points, and the first has {width}", std::ssize(signs[row]),
                      "row"_a = row + 1, "width"_a = width));
    }
  }
  SmallBoard figure{Board(size)};
  for (const Point point : size.points()) put_sign(figure, point, signs[point.y][point.x]);
  return figure;
}

Drawing draw(const SmallBoard& figure, float unit, float most_width,
             std::vector<float> text_sizes) {
  const Size size = figure.board.size();
  const bool has_cells = size == kTicTacToe.size;
  const explain::Voice say = has_cells ? explain::Voice(kTicTacToe, explain::Dialect::XStarts)
                                       : explain::Voice({.size = size});
  const float cell = std::round(unit * (has_cells ? 1.9F : 1.3F));
  const float margin = std::round(unit / 5);
  const auto extent = [&](int cells) { return (static_cast<float>(cells) * cell) + (2 * margin); };
  const Vec room{std::min(extent(size.width), most_width), extent(size.height)};
  Sheet sheet(say, {room, margin, std::move(text_sizes)});
  const std::vector<Element> ticks = ticks_of_one_line(sheet);
  Drawing drawing =
      draw(Scene{.game = Game(say.rules()),
                 .board = figure.board,
                 .marks = figure.labels,
                 .highlight = explain::light_points(figure.lit, explain::Tone::Chosen)},
           std::move(sheet));
  // Just above the wood.
  drawing.elements.insert(drawing.elements.begin() + 1, ticks.begin(), ticks.end());
  return drawing;
}

}  // namespace stonelens::print
