#pragma once

#include "rules/position.hpp"

namespace stonelens {

/// A maximal unbroken line of one side's stones, and what stands at its ends.
struct Run {
  Segment span;
  Cell before = Cell::Empty;
  Cell after = Cell::Empty;

  int length() const { return span.length; }
  int open_ends() const { return (before == Cell::Empty ? 1 : 0) + (after == Cell::Empty ? 1 : 0); }
};

/// The run that the side would have if its stones filled the segment.
Run run_across(const Board& board, Segment segment, Side side);

/// The run that the side has, or would have, with a stone on the point.
inline Run run_through(const Board& board, Point point, Side side, Direction direction) {
  return run_across(board, {point, direction, 1}, side);
}

bool is_winning(const Run& run, Side side, const RuleSet& rules);

/// Whether the side's stone on the point makes a winning run, be the move legal or not.
bool completes_a_line(const Position& position, Point point, Side side);

}  // namespace stonelens
