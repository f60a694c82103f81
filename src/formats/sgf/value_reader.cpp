#include "formats/sgf/value_reader.hpp"

#include <algorithm>

#include "formats/ascii.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::sgf {

Result<Point> ValueReader::point_on_board(std::string_view value) {
  const auto point = read_point(value);
  const Size size = root_.header.rules.size;
  if (!point) return fail(tr("{text} is not a point", "text"_a = excerpt(value)));
  if (!size.contains(*point)) {
    return fail(tr("{point} is off the {size} board", "point"_a = excerpt(value),
                   "size"_a = to_string(size)));
  }
  if (std::ranges::any_of(value, is_upper)) {
    input_.guess(tr("some points are in capitals; assuming that they stand for small letters"));
  }
  return *point;
}

Result<std::vector<Point>> ValueReader::points_of(std::string_view value) {
  const Parts parts = parts_of(value);
  const auto from = point_on_board(parts.first);
  const auto to = parts.second ? point_on_board(*parts.second) : from;
  if (!from || !to) return fail(from ? to.error() : from.error());
  std::vector<Point> points;
  for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); ++x) {
    for (int y = std::min(from->y, to->y); y <= std::max(from->y, to->y); ++y)
      points.emplace_back(x, y);
  }
  input_.count_items(points.size());
  return points;
}

Result<void> ValueReader::check_closed(std::string_view value) const {
  if (value.find('[') == std::string_view::npos) return {};
  return input_.fail_at(value, tr("a \"]\" is missing in {text}", "text"_a = excerpt(value)));
}

}  // namespace stonelens::formats::sgf
