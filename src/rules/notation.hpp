#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/position.hpp"

namespace stonelens {

/// "h8": the column letter, `i` included, and the row counted from the bottom.
std::string to_string(Point point, Size size);
/// The points, separated by spaces.
std::string to_string(std::span<const Point> points, Size size);
/// "h8" or "pass"
std::string to_string(const Move& move, Size size);
/// "20x15"
std::string to_string(Size size);
/// "black" or "white"
std::string_view to_string(Side side);

/// The message for such a text, which says how to write a point.
std::string not_a_point(std::string_view quoted, Size size);
/// Reads "h8" in either case, and on 3x3 a cell number too.
Result<Point> parse_point(std::string_view text, Size size);
/// Reads "15" or "20x15". `make_rule_set` checks the range.
Result<Size> parse_size(std::string_view text);

/// Tic-tac-toe cells are numbered 1 to 9 in reading order.
constexpr int cell_number(Point point) {
  return (point.y * 3) + point.x + 1;
}
constexpr Point numbered_cell(int number) {
  return {(number - 1) % 3, (number - 1) / 3};
}

}  // namespace stonelens
