#include "ai/deciding.hpp"

#include <random>

#include "rules/fouls.hpp"

namespace stonelens::ai {

std::vector<CellScore> unscored_cells(const Position& position) {
  std::vector<CellScore> cells;
  for (const Point point : position.board.find(Cell::Empty))
    cells.emplace_back(point, foul_at(position, point, position.turn));
  return cells;
}

step::CoinTossed toss(const Board& board, const Limits& limits, const std::vector<Point>& sides) {
  if (limits.coin && std::ranges::count(sides, *limits.coin) > 0) return {*limits.coin, true};
  std::uint64_t state = limits.seed;
  for (const Point cell : board.size().points())
    state = (state * 3) + static_cast<std::uint64_t>(board[cell]);
  return {sides[std::mt19937_64(state)() % sides.size()], false};
}

}  // namespace stonelens::ai
