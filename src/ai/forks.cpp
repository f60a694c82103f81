#include "ai/forks.hpp"

#include <algorithm>

#include "rules/notation.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::ai {
namespace {

std::vector<Point> empty_cells(const Board& board) {
  auto cells = board.find(Cell::Empty);
  std::ranges::sort(cells, {}, cell_number);
  return cells;
}

/// The lines that would lack one mark if the side had the cell.
std::vector<Segment> threats_from(const Position& position, Point cell, Side side) {
  std::vector<Segment> lines;
  for (const WinLine& line : win_lines(position)) {
    if (line.alive[side] && line.stones[side] == 1 && line.span.contains(cell))
      lines.push_back(line.span);
  }
  return lines;
}

std::vector<Point> forking_cells(const Position& position, Side side) {
  auto cells = empty_cells(position.board);
  std::erase_if(cells, [&](Point cell) { return threats_from(position, cell, side).size() < 2; });
  return cells;
}

bool stops_every_fork(const Position& position, Point cell) {
  const Position after = position.with(cell, position.turn);
  const auto forks = forking_cells(after, opponent(position.turn));
  const auto threats = threats_from(position, cell, position.turn);
  if (threats.empty()) return forks.empty();
  const Point forced_block = after.board.find(Cell::Empty, threats.front()).front();
  return std::ranges::count(forks, forced_block) == 0;
}

}  // namespace

step::RungTried try_fork(const Position& position) {
  const auto forks = forking_cells(position, position.turn);
  if (forks.empty()) return {.rung = Rung::Fork};
  return {.rung = Rung::Fork,
          .lines = threats_from(position, forks.front(), position.turn),
          .moves = {forks.front()}};
}

step::RungTried try_stop_fork(const Position& position) {
  const Side other = opponent(position.turn);
  step::RungTried tried{.rung = Rung::StopFork, .cells = forking_cells(position, other)};
  for (const Point fork : tried.cells) {
    for (const Segment& line : threats_from(position, fork, other)) {
      if (std::ranges::count(tried.lines, line) == 0) tried.lines.push_back(line);
    }
  }
  if (tried.cells.empty()) return tried;
  for (const auto& cells : {tried.cells, empty_cells(position.board)}) {
    const auto safe =
        std::ranges::find_if(cells, [&](Point cell) { return stops_every_fork(position, cell); });
    if (safe == cells.end()) continue;
    tried.moves = {*safe};
    break;
  }
  return tried;
}

}  // namespace stonelens::ai
