#include "rules/geometry.hpp"

#include <algorithm>
#include <cstdlib>

namespace stonelens {
namespace {

int index_in(const Segment& segment, Point point) {
  return segment.direction == Direction::Column ? point.y - segment.first.y
                                                : point.x - segment.first.x;
}

}  // namespace

int steps_between(Point one, Point other) {
  return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

std::vector<Point> Size::points() const {
  std::vector<Point> result;
  result.reserve(area());
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < height; ++y) result.emplace_back(x, y);
  }
  return result;
}

bool Segment::contains(Point point) const {
  const int index = index_in(*this, point);
  return index >= 0 && index < length && (*this)[index] == point;
}

std::vector<Point> Segment::points() const {
  std::vector<Point> result;
  result.reserve(length);
  for (int index = 0; index < length; ++index) result.push_back((*this)[index]);
  return result;
}

Segment Segment::joined(const Segment& other) const {
  const int begin = std::min(0, index_in(*this, other.first));
  const int end = std::max(length, index_in(*this, other.after()));
  return {(*this)[begin], direction, end - begin};
}

}  // namespace stonelens
