#include "engine/pattern_board.hpp"

#include <bit>
#include <cassert>

namespace stonelens::engine {
namespace {

constexpr std::size_t number(Direction direction) {
  return static_cast<std::size_t>(direction);
}

/// The bits that tell, for both sides, whether a pair of patterns has a four, and a five.
constexpr unsigned four_and_five_bits(unsigned pair) {
  return (pair & 0x88U) | (pair & (pair >> 1U) & 0x44U);
}

}  // namespace

PatternBoard::PatternBoard(const Position& position)
    : rule_(&traits(position.rules.rule)), table_(&PatternTable::of(position.rules.rule)) {
  assert(position.rules.connect == kFive);
  const std::vector<Point> points = position.rules.size.points();
  for (const Point point : points) {
    const Spot spot(point);
    set_cell(spot, position.board[point]);
    for (const Side side : kSides) {
      if (position.board[point] == stone_of(side)) state_.hash ^= stone_key(spot, side);
    }
  }
  for (const Point point : points) {
    const Spot spot(point);
    for (const Direction direction : kDirections) {
      patterns_[spot.index()][number(direction)] =
          table_->patterns(lines_.from(spot, direction, kReach));
    }
    sort_into_sets(spot);
  }
}

Spot PatternBoard::completion(Spot four, Side side) const {
  const Direction direction = patterns(four, side).four_direction();
  return four.step(direction, table_->completion(lines_.from(four, direction, kReach), side));
}

inline void PatternBoard::set_cell(Spot spot, Cell cell) {
  lines_.set(spot, cell);
  empty_.set(spot, cell == Cell::Empty);
}

inline void PatternBoard::sort_into_sets(Spot spot) {
  const bool empty = is_empty(spot);
#pragma GCC unroll 2
  for (const Side side : kSides) {
    const Patterns made = patterns(spot, side);
    state_.fours[side].set(spot, empty && made.makes_four_or_five());
    if (const bool is_five = empty && made.makes_five(); is_five || !state_.fives[side].empty())
      state_.fives[side].set(spot, is_five);
  }
}

/// Rewrites occupied spots and the margin too: that is cheaper than the branches to skip them.
template <Direction Along>
void PatternBoard::update_line(Undo& undo) {
  const Spot first = undo.spot.step(Along, -kReach);
  const LineBits bits = lines_.from(undo.spot, Along, 2 * kReach);
  const PatternTable& table = *table_;
  unsigned changed = 0;
#pragma GCC unroll 11
  for (int i = 0; i < kWindow; ++i) {
    if (i == kReach) continue;
    std::uint8_t& pair = patterns_[first.step(Along, i).index()][number(Along)];
    const std::uint8_t before = pair;
    const std::uint8_t after = table.patterns(bits >> (2 * i));
    undo.patterns[number(Along)][i] = before;
    pair = after;
    changed |= (four_and_five_bits(before) != four_and_five_bits(after) ? 1U : 0U) << i;
  }
  for (; changed != 0; changed &= changed - 1) {
    if (const Spot spot = first.step(Along, std::countr_zero(changed)); is_empty(spot))
      sort_into_sets(spot);
  }
}

template <Direction Along>
void PatternBoard::restore_line(const Undo& undo) {
  const Spot first = undo.spot.step(Along, -kReach);
#pragma GCC unroll 11
  for (int i = 0; i < kWindow; ++i) {
    if (i == kReach) continue;
    patterns_[first.step(Along, i).index()][number(Along)] = undo.patterns[number(Along)][i];
  }
}

void PatternBoard::place(Spot spot, Side side) {
  assert(is_empty(spot));
  if (placed_ == undos_.size()) undos_.emplace_back();
  Undo& undo = undos_[placed_++];
  undo.state = state_;
  undo.spot = spot;
  state_.hash ^= stone_key(spot, side);
  set_cell(spot, stone_of(side));
  sort_into_sets(spot);
  update_line<Direction::Row>(undo);
  update_line<Direction::Column>(undo);
  update_line<Direction::Falling>(undo);
  update_line<Direction::Rising>(undo);
}

void PatternBoard::take_back() {
  assert(placed_ > 0);
  const Undo& undo = undos_[--placed_];
  state_ = undo.state;
  set_cell(undo.spot, Cell::Empty);
  restore_line<Direction::Row>(undo);
  restore_line<Direction::Column>(undo);
  restore_line<Direction::Falling>(undo);
  restore_line<Direction::Rising>(undo);
}

}  // namespace stonelens::engine
