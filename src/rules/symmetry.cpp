#include "rules/symmetry.hpp"

namespace stonelens {

Board Symmetry::operator()(const Board& board) const {
  Board result((*this)(board.size()));
  for (const Point point : board.size().points())
    result.set((*this)(point, board.size()), board[point]);
  return result;
}

}  // namespace stonelens
