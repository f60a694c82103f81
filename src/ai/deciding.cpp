#include "ai/deciding.hpp"

#include "rules/fouls.hpp"

namespace stonelens::ai {

std::vector<CellScore> unscored_cells(const Position& position) {
  std::vector<CellScore> cells;
  for (const Point point : position.board.find(Cell::Empty))
    cells.emplace_back(point, foul_at(position, point, position.turn));
  return cells;
}

}  // namespace stonelens::ai
