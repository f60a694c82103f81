#include "rules/board.hpp"

namespace stonelens {

Board Board::with(Point point, Cell cell) const {
  Board result = *this;
  result.set(point, cell);
  return result;
}

int Board::count(Cell cell) const {
  return static_cast<int>(find(cell).size());
}

int Board::count(Cell cell, const Segment& segment) const {
  int result = 0;
  for (int i = 0; i < segment.length; ++i) result += (*this)[segment[i]] == cell ? 1 : 0;
  return result;
}

std::vector<Point> Board::find(Cell cell) const {
  std::vector<Point> result = size_.points();
  std::erase_if(result, [&](Point point) { return (*this)[point] != cell; });
  return result;
}

std::vector<Point> Board::find(Cell cell, const Segment& segment) const {
  std::vector<Point> result = segment.points();
  std::erase_if(result, [&](Point point) { return (*this)[point] != cell; });
  return result;
}

std::vector<Point> Board::stones() const {
  std::vector<Point> result = size_.points();
  std::erase_if(result, [&](Point point) { return is_empty(point); });
  return result;
}

}  // namespace stonelens
