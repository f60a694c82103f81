#include "engine/search_board.hpp"

#include <algorithm>
#include <cassert>

#include "engine/chances.hpp"
#include "engine/fouls.hpp"
#include "engine/pattern_board.hpp"

namespace stonelens::engine {
namespace {

constexpr std::uint64_t kWhiteToMove = stone_key(Spot(), Side::White);

void toggle(SearchBoard::Rows& rows, Spot spot) {
  rows[spot.index() / Spot::kStride] ^= 1U << (spot.index() % Spot::kStride);
}

constexpr Pattern pattern_of(LineShape shape) {
  using enum Pattern;
  constexpr std::array<Pattern, kLineShapes> kPatterns = {
      None,    Overline,     Room,         Room,  Room,  BlockedTwo, OpenTwo,      OpenTwo,
      OpenTwo, BlockedThree, BlockedThree, Three, Three, Four,       StraightFour, Five};
  return kPatterns[static_cast<std::size_t>(shape)];
}

}  // namespace

/// It has no branch: the few changes of force are only marked here, and handled afterwards.
[[gnu::always_inline]] inline void SearchBoard::reshape(Spot spot, std::uint32_t shapes, Log& log) {
  const Site before = sites_[spot.index()];
  const Combination black = combinations_.black[shapes & 0xffffU];
  const Combination white = combinations_.white[shapes >> 16U];
  const Site after = {shapes, {black, white}};
  sites_[spot.index()] = after;
  const auto [old_black, old_white] = before.combinations;
  log.accumulator.exchange(increments_.black[old_black.number()],
                           increments_.black[black.number()]);
  log.accumulator.exchange(increments_.white[old_white.number()],
                           increments_.white[white.number()]);
  const unsigned differences =
      old_black.force_difference(black) | old_white.force_difference(white);
  log.forceful |= static_cast<std::uint64_t>(differences != 0) << log.count;
  log.changes[log.count++] = {spot, before};
}

inline void SearchBoard::sort_into_sets(Spot spot) {
#pragma GCC unroll 2
  for (const Side side : kSides) {
    sharp_[static_cast<std::size_t>(side)].set(spot, force(spot, side) >= Force::DoubleThree);
  }
}

inline void SearchBoard::mark_stone(Spot spot, Side side) {
  sites_[spot.index()].combinations[static_cast<std::size_t>(side)] = {Combination::kStone,
                                                                       Force::None};
}

/// Shapes do not tell a casual foul. But it rests only on the lines that changed with them.
void SearchBoard::note_casual_fouls(Log& log) {
  for (unsigned i = 0; i < log.count; ++i) {
    const Spot spot = log.changes[i].spot;
    if (!is_empty(spot) || !is_casual_foul(lines_, spot)) continue;
    Combination& black = sites_[spot.index()].combinations.front();
    black = {black.number(), Force::Foul};
    log.forceful |= std::uint64_t{1} << i;
  }
}

inline void SearchBoard::note_forces(const Change& change) {
  const Site after = sites_[change.spot.index()];
#pragma GCC unroll 2
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    --state_.counts[side][static_cast<std::size_t>(change.before.combinations[side].force())];
    ++state_.counts[side][static_cast<std::size_t>(after.combinations[side].force())];
  }
  sort_into_sets(change.spot);
}

SearchBoard::SearchBoard(const Position& position, const Model& model)
    : rule_(&traits(position.rules.rule)),
      model_(&model),
      table_(&ShapeTable::of(position.rules.rule)),
      pattern_table_(&PatternTable::of(position.rules.rule)),
      combinations_{combinations(rule_->fouls == FoulRule::Renju).data(),
                    combinations(false).data()},
      increments_{model.increments(Side::Black), model.increments(Side::White)},
      size_(position.rules.size) {
  assert(position.rules.connect == kFive);
  for (int steps = -table_->reach(); steps <= table_->reach(); ++steps) {
    within_reach_ = with_cell(within_reach_, steps, Cell::Empty);
  }
  for (const Side side : kSides) dead_point_.exchange({}, *increments_[side]);
  state_.turn = position.turn;
  state_.hash = position.turn == Side::White ? kWhiteToMove : 0;
  for (const Point point : size_.points()) {
    const Spot spot(point);
    const Cell cell = position.board[point];
    lines_.set(spot, cell);
    toggle(points_, spot);
    if (cell == Cell::Empty) continue;
    toggle(stones_, spot);
    const Side side = cell == Cell::Black ? Side::Black : Side::White;
    state_.hash ^= stone_key(spot, side);
    mark_stone(spot, side);
  }
  for_each_spot(empty_rows(), size_, [&](Spot spot) {
    std::uint32_t shapes = 0;
    for (const Direction direction : kDirections) {
      shapes |= table_->shapes(lines_.from(spot, direction, kReach))
                << (4 * static_cast<unsigned>(direction));
    }
    Change only;
    Log log{state_.accumulator, &only};
    log.accumulator.exchange({}, dead_point_);
    reshape(spot, shapes, log);
    if (rule_->fouls == FoulRule::Casual) note_casual_fouls(log);
    note_forces(only);
    state_.accumulator = log.accumulator;
    ++state_.empties;
  });
}

std::uint64_t SearchBoard::hash_after(Spot move) const {
  return state_.hash ^ stone_key(move, turn()) ^ kWhiteToMove;
}

SearchBoard::Rows SearchBoard::empty_rows() const {
  Rows rows{};
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = points_[row] & ~stones_[row];
  return rows;
}

SearchBoard::Rows SearchBoard::rows_near_stones() const {
  const auto aside = [](std::uint32_t row, unsigned steps) {
    return (row << steps) | (row >> steps);
  };
  Rows rows{};
  for (int y = kReach; y < kReach + size_.height; ++y) {
    const std::uint32_t close =
        stones_[y - 2] | stones_[y - 1] | stones_[y] | stones_[y + 1] | stones_[y + 2];
    const std::uint32_t third = stones_[y - 3] | stones_[y + 3];
    const std::uint32_t near =
        close | aside(close, 1) | aside(close, 2) | third | aside(third | stones_[y], 3);
    rows[y] = near & points_[y] & ~stones_[y];
  }
  return rows;
}

SearchBoard::Area SearchBoard::around_stones(int margin) const {
  std::uint32_t columns = 0;
  std::uint32_t rows = 0;
  for (int y = 0; y < size_.height; ++y) {
    columns |= stones_[y + kReach] >> kReach;
    rows |= (stones_[y + kReach] != 0 ? 1U : 0U) << y;
  }
  if (rows == 0) return {{0, 0}, {0, 0}};
  const auto first = [&](std::uint32_t bits) {
    return std::max(0, std::countr_zero(bits) - margin);
  };
  const auto end = [&](std::uint32_t bits, int side) {
    return std::min(side, 32 - std::countl_zero(bits) + margin);
  };
  const Point corner(first(columns), first(rows));
  return {corner, {end(columns, size_.width) - corner.x, end(rows, size_.height) - corner.y}};
}

Patterns SearchBoard::patterns(Spot spot, Side side) const {
  std::uint32_t bytes = 0;
  for (const Direction direction : kDirections) {
    bytes |= static_cast<std::uint32_t>(pattern_of(shape(spot, side, direction)))
             << (8 * static_cast<unsigned>(direction));
  }
  return Patterns(bytes);
}

Spot SearchBoard::completion(Spot four, Side side) const {
  const Direction direction = *std::ranges::find_if(
      kDirections, [&](Direction each) { return shape(four, side, each) >= LineShape::Four; });
  return four.step(direction,
                   pattern_table_->completion(lines_.from(four, direction, kReach), side));
}

int SearchBoard::sum_of_terms() const {
  const Network* network = model_->network(turn());
  return sum_of_lines() + (network != nullptr ? network->value(*this) : 0);
}

int SearchBoard::sum_of_lines() const {
  const Situation now = situation();
  return state_.accumulator.lanes[Accumulator::lane(turn(), now)] +
         model_->weights(turn(), now)[layout::kTempo];
}

int SearchBoard::evaluate() const {
  return std::clamp(sum_of_terms() / kTermsPerScore, -kMaxEstimate, kMaxEstimate);
}

double SearchBoard::win_rate(int score) const {
  if (model_->network(turn()) == nullptr) return win_rate_of(score);
  return kCalibration(score, filled()).win_rate();
}

template <Direction Along>
[[gnu::always_inline]] inline void SearchBoard::update_line(Spot spot, Log& log) {
  constexpr unsigned kShift = 4 * static_cast<unsigned>(Along);
  const LineBits bits = lines_.from(spot, Along, 2 * kReach);
  const LineBits middle = bits >> (2 * kReach);
  static_assert(line_code(Cell::Empty) == 1);
  for (LineBits left = middle & ~(middle >> 1U) & within_reach_; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    const Spot neighbor = spot.step(Along, (bit >> 1) - kReach);
    const std::uint32_t others = sites_[neighbor.index()].shapes & ~(0x000f000fU << kShift);
    reshape(neighbor, others | (table_->shapes(bits >> bit) << kShift), log);
  }
}

inline SearchBoard::Undo& SearchBoard::begin_move(Spot spot, Side side) {
  if (static_cast<std::size_t>(ply_) == undos_.size()) undos_.emplace_back();
  Undo& undo = undos_[ply_++];
  undo.state = state_;
  state_.last = {last_move(Owner::Opponent), spot};
  if (side == turn()) state_.hash ^= kWhiteToMove;
  state_.turn = opponent(side);
  return undo;
}

void SearchBoard::place(Spot spot, Side side) {
  assert(is_empty(spot));
  Undo& undo = begin_move(spot, side);
  state_.hash ^= stone_key(spot, side);
  --state_.empties;
  lines_.set(spot, stone_of(side));
  toggle(stones_, spot);

  Log log{state_.accumulator, undo.changes.data()};
  reshape(spot, 0, log);
  log.accumulator.exchange(dead_point_, {});
  mark_stone(spot, side);
  update_line<Direction::Row>(spot, log);
  update_line<Direction::Column>(spot, log);
  update_line<Direction::Falling>(spot, log);
  update_line<Direction::Rising>(spot, log);
  state_.accumulator = log.accumulator;
  if (rule_->fouls == FoulRule::Casual) {
    Log copy = log;  // So that the log itself stays in registers.
    note_casual_fouls(copy);
    log.forceful = copy.forceful;
  }
  undo.count = log.count;
  undo.forceful = log.forceful;
  for (std::uint64_t left = log.forceful; left != 0; left &= left - 1) {
    note_forces(undo.changes[std::countr_zero(left)]);
  }
}

void SearchBoard::pass() {
  begin_move(Spot(), turn()).count = 0;
}

void SearchBoard::take_back() {
  assert(ply_ > 0);
  const Undo& undo = undos_[--ply_];
  state_ = undo.state;
  if (undo.count == 0) return;
  lines_.set(undo.changes.front().spot, Cell::Empty);
  toggle(stones_, undo.changes.front().spot);
  for (const Change& change : std::span(undo.changes).first(undo.count)) {
    sites_[change.spot.index()] = change.before;
  }
  for (std::uint64_t left = undo.forceful; left != 0; left &= left - 1) {
    sort_into_sets(undo.changes[std::countr_zero(left)].spot);
  }
}

}  // namespace stonelens::engine
