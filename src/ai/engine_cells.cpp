#include "ai/engine_cells.hpp"

#include <algorithm>

#include "ai/deciding.hpp"
#include "engine/report.hpp"
#include "engine/surroundings.hpp"

namespace stonelens::ai {
namespace {

namespace layout = engine::layout;

/// As far as a five through the point could reach before the edge or an opposing stone.
Segment room_around(const Board& board, Point point, Side side, Direction direction) {
  const auto reach = [&](int sign) {
    int steps = 0;
    for (; steps < kFive - 1; ++steps) {
      const Cell cell = board[stonelens::step(point, direction, sign * (steps + 1))];
      if (cell != Cell::Empty && cell != stone_of(side)) break;
    }
    return steps;
  };
  const int behind = reach(-1);
  return {stonelens::step(point, direction, -behind), direction, behind + 1 + reach(1)};
}

void add_terms(CellScore& cell, Role role, const Position& position,
               const engine::SearchBoard& board) {
  const engine::Spot spot(cell.point());
  const Side side = side_in(role, position.turn);
  const auto owner = role == Role::Attack ? engine::Owner::Mover : engine::Owner::Opponent;
  const std::span weights = std::span(board.model().weights(position.turn, board.situation()))
                                .subspan(layout::value(owner));

  const engine::ShapeSet shapes = engine::all_shape_sets()[board.combination(spot, side).number()];
  int crossings = 0;
  layout::for_each_term(shapes, [&](int term) { crossings += weights[term]; });
  for (const Direction direction : kDirections) {
    const engine::LineShape shape = board.shape(spot, side, direction);
    Segment span = shape_at(position.board, position.rules, cell.point(), side, direction).span;
    if (span.length == 1 && shape != engine::LineShape::OpenOne)
      span = room_around(position.board, cell.point(), side, direction);
    cell.add({role, weights[layout::line(shape)], span, cause::Graded{shape}});
    crossings -= weights[layout::line(shape)];
  }
  if (crossings != 0) cell.add({role, crossings, {}, cause::Crossings{shapes}});

  if (const engine::Force force = board.force(spot, side); force >= engine::Force::OpenFour) {
    const int plies = force == engine::Force::Five ? 1 : 3;
    cell.add({role, engine::Line::kWin - plies, {}, cause::Decisive{plies}});
  }
}

}  // namespace

std::vector<CellScore> engine_cells(const Position& position, const engine::SearchBoard& board) {
  std::vector<CellScore> cells = unscored_cells(position);
  for (CellScore& cell : cells) {
    add_terms(cell, Role::Attack, position, board);
    add_terms(cell, Role::Defense, position, board);
  }
  const engine::Surroundings surroundings = engine::surroundings_of(board);
  for (const auto [point, value] : surroundings.shares) {
    const auto cell = std::ranges::find(cells, point, &CellScore::point);
    const Role role = value > 0 ? Role::Attack : Role::Defense;
    cell->add({role, std::abs(value), {}, cause::Surroundings{}});
  }
  return cells;
}

}  // namespace stonelens::ai
