#include "rules/equal_moves.hpp"

#include <algorithm>
#include <set>

#include "rules/symmetry.hpp"

namespace stonelens {
namespace {

/// The rotations and reflections about the middle of the stones that leave them as they are.
class StoneSymmetries {
 public:
  explicit StoneSymmetries(const Board& board) : board_size_(board.size()) {
    const std::vector<Point> stones = board.stones();
    if (!stones.empty()) {
      const auto [left, right] = std::ranges::minmax(stones, {}, &Point::x);
      const auto [top, bottom] = std::ranges::minmax(stones, {}, &Point::y);
      corner_ = {left.x, top.y};
      box_ = {right.x - left.x + 1, bottom.y - top.y + 1};
    }
    for (const Symmetry symmetry : kSymmetries) {
      const auto stays = [&](Point stone) { return board[image(symmetry, stone)] == board[stone]; };
      if (symmetry(box_) == box_ && std::ranges::all_of(stones, stays)) kept_.push_back(symmetry);
    }
  }

  std::set<Point> images(Point point) const {
    std::set<Point> found;
    for (const Symmetry symmetry : kept_) {
      if (const Point to = image(symmetry, point); board_size_.contains(to)) found.insert(to);
    }
    return found;
  }

 private:
  Point image(Symmetry symmetry, Point point) const {
    const Point turned = symmetry(Point(point.x - corner_.x, point.y - corner_.y), box_);
    return {turned.x + corner_.x, turned.y + corner_.y};
  }

  Size board_size_;
  Point corner_;
  Size box_ = board_size_;
  std::vector<Symmetry> kept_;
};

}  // namespace

std::vector<Point> equal_moves(const Board& board, Point point) {
  const std::set<Point> images = StoneSymmetries(board).images(point);
  return {images.begin(), images.end()};
}

std::vector<Point> distinct_moves(const Board& board, const std::vector<Point>& points) {
  const StoneSymmetries symmetries(board);
  std::set<Point> seen;
  std::vector<Point> distinct;
  for (const Point point : points) {
    if (seen.contains(point)) continue;
    distinct.push_back(point);
    seen.merge(symmetries.images(point));
  }
  return distinct;
}

}  // namespace stonelens
