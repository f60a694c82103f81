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

std::uint64_t seed_for(const Board& board, std::uint64_t seed) {
  for (const Point cell : board.size().points())
    seed = (seed * 3) + static_cast<std::uint64_t>(board[cell]);
  return seed;
}

step::CoinTossed toss(const Board& board, const Limits& limits, const std::vector<Point>& sides) {
  if (limits.coin && std::ranges::count(sides, *limits.coin) > 0) return {*limits.coin, true};
  return {sides[std::mt19937_64(seed_for(board, limits.seed))() % sides.size()], false};
}

}  // namespace stonelens::ai
