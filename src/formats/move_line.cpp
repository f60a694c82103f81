#include "formats/move_line.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {

Result<void> MoveLine::play(std::int64_t x, std::int64_t y, std::string_view written) {
  const auto [width, height] = size();
  if (x < 0 || y < 0 || x >= width || y >= height) {
    return refuse(
        tr("{point} is off the {size} board", "point"_a = written, "size"_a = to_string(size())));
  }
  const Point point(static_cast<int>(x), static_cast<int>(y));
  if (!board_.is_empty(point)) {
    const auto earlier = std::ranges::find(moves_, std::optional(point), &Move::point);
    return refuse(tr("{point} is already occupied, by move {number}", "point"_a = written,
                     "number"_a = earlier - moves_.begin() + 1));
  }
  board_.set(point, stone_of(turn_));
  add(point);
  return {};
}

tl::unexpected<Problem> MoveLine::refuse(std::string_view fault) const {
  return fail(tr("move {number}: {problem}", "number"_a = moves_.size() + 1, "problem"_a = fault));
}

Tree MoveLine::to_tree() const {
  Tree tree;
  tree.reserve(moves_.size() + 1);
  NodeId node = NodeId::Root;
  for (const Move& move : moves_) node = tree.add(node, move);
  return tree;
}

void MoveLine::add(std::optional<Point> point) {
  moves_.push_back({std::exchange(turn_, opponent(turn_)), point});
}

void warn_of_cut(Input& input, std::string_view where, const Problem& fault) {
  input.warn(where, tr("{problem}; it is left out, with the rest of its game",
                       "problem"_a = fault.message));
}

Result<void> add_game(Input& input, std::string_view where, Header header, const MoveLine& line) {
  input.count_items(line.moves().size());
  return input.add_game(where, {std::move(header), line.to_tree()});
}

}  // namespace stonelens::formats
