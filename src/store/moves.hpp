#pragma once

#include <vector>

#include "rules/fouls.hpp"
#include "rules/position.hpp"

/// The store holds positions and no moves, so what follows one is found by trying each point.
namespace stonelens::store {

inline Position after(const Position& position, Point point) {
  Position next = position.with(point, position.turn);
  next.turn = opponent(position.turn);
  return next;
}

inline std::vector<Point> legal_points(const Position& position) {
  std::vector<Point> points = position.board.find(Cell::Empty);
  std::erase_if(points, [&](Point point) { return foul_at(position, point, position.turn); });
  return points;
}

}  // namespace stonelens::store
