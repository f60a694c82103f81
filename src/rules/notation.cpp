#include "rules/notation.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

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

std::string to_string(Size size) {
  return fmt::format("{}x{}", size.width, size.height);
}

std::string_view to_string(Side side) {
  return side == Side::Black ? "black" : "white";
}

std::string not_a_point(std::string_view quoted, Size size) {
  if (size == kTicTacToe.size)
    return tr(
        "{text} is not a point; write a column letter and a row number, such as b2, or a cell from "
        "1 to 9",
        "text"_a = quoted);
  return tr("{text} is not a point; write a column letter and a row number, such as {point}",
            "text"_a = quoted, "point"_a = to_string(size.center(), size));
}

Result<Point> parse_point(std::string_view text, Size size) {
  const std::string word = lowercase(trimmed(text));
  if (size == kTicTacToe.size && word.size() == 1 && word[0] >= '1' && word[0] <= '9') {
    return numbered_cell(word[0] - '0');
  }
  const bool has_letter = word.size() >= 2 && word[0] >= 'a' && word[0] <= 'z';
  const auto row = has_letter ? parse_integer<std::uint16_t>(word.substr(1)) : std::nullopt;
  if (!row) return fail(not_a_point(fmt::format("\"{}\"", text), size));
  const int x = word[0] - 'a';
  const int y = size.height - *row;
  if (!size.contains(x, y)) {
    return fail(tr("{point} is off the {size} board, which runs from a1 to {corner}",
                   "point"_a = word, "size"_a = to_string(size),
                   "corner"_a = to_string(Point(size.width - 1, 0), size)));
  }
  return Point(x, y);
}

Result<Size> parse_size(std::string_view text) {
  const std::string word = lowercase(trimmed(text));
  const auto cross = word.find('x');
  const auto width = parse_integer(word.substr(0, cross));
  const auto height = cross == std::string::npos ? width : parse_integer(word.substr(cross + 1));
  if (!width || !height) {
    return fail(tr("\"{text}\" is not a size; write it as 15 or 20x15", "text"_a = text));
  }
  return Size{*width, *height};
}

}  // namespace stonelens
