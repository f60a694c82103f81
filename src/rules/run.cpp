#include "rules/run.hpp"

#include <algorithm>

namespace stonelens {

Run run_across(const Board& board, Segment segment, Side side) {
  const Cell own = stone_of(side);
  while (board[segment.before()] == own) {
    segment.first = segment.before();
    ++segment.length;
  }
  while (board[segment.after()] == own) ++segment.length;
  return {segment, board[segment.before()], board[segment.after()]};
}

bool is_winning(const Run& run, Side side, const RuleSet& rules) {
  if (run.length() < rules.connect) return false;
  const RuleTraits& rule = traits(rules.rule);
  if (run.length() > rules.connect) return rule.overline_wins[side];
  const Cell blocker = stone_of(opponent(side));
  return rule.blocked_five_wins || run.before != blocker || run.after != blocker;
}

bool completes_a_line(const Position& position, Point point, Side side) {
  return std::ranges::any_of(kDirections, [&](Direction direction) {
    return is_winning(run_through(position.board, point, side, direction), side, position.rules);
  });
}

}  // namespace stonelens
