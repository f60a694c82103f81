#include "rules/notation.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens {

std::string to_string(Point point, Size size) {
  return fmt::format("{}{}", static_cast<char>('a' + point.x), size.height - point.y);
}

std::string to_string(std::span<const Point> points, Size size) {
  std::string text;
  for (const Point point : points) text += (text.empty() ? "" : " ") + to_string(point, size);
  return text;
}

std::string to_string(const Move& move, Size size) {
  return move.point ? to_string(*move.point, size) : "pass";
}

std::string_view to_string(Side side) {
  return side == Side::Black ? "black" : "white";
}

Result<Point> parse_point(std::string_view text, Size size) {
  const std::string word = lowercase(trimmed(text));
  const bool numbered = size == kTicTacToe.size;
  if (numbered && word.size() == 1 && word[0] >= '1' && word[0] <= '9') {
    return numbered_cell(word[0] - '0');
  }
  const bool has_letter = word.size() >= 2 && word[0] >= 'a' && word[0] <= 'z';
  const auto row = has_letter ? parse_integer<std::uint16_t>(word.substr(1)) : std::nullopt;
  if (!row) {
    return fail(fmt::format(
        "\"{}\" is not a point; write a column letter and a row number, such as {}{}", text,
        to_string(size.center(), size), numbered ? ", or a cell from 1 to 9" : ""));
  }
  const int x = word[0] - 'a';
  const int y = size.height - *row;
  if (!size.contains(x, y)) {
    return fail(fmt::format("{} is off the {}x{} board, which runs from a1 to {}", word, size.width,
                            size.height, to_string(Point(size.width - 1, 0), size)));
  }
  return Point(x, y);
}

Result<Size> parse_size(std::string_view text) {
  const std::string word = lowercase(trimmed(text));
  const auto cross = word.find('x');
  const auto width = parse_integer(word.substr(0, cross));
  const auto height = cross == std::string::npos ? width : parse_integer(word.substr(cross + 1));
  if (!width || !height) {
    return fail(fmt::format("\"{}\" is not a size; write it as 15 or 20x15", text));
  }
  return Size{*width, *height};
}

}  // namespace stonelens
