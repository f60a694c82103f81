#include "ai/playout.hpp"

#include <algorithm>
#include <utility>

#include "ai/board_tree.hpp"
#include "rules/fouls.hpp"
#include "rules/run.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::ai {
namespace {

Rollout rollout_on(Size size, Rollout asked) {
  if (asked != Rollout::Auto) return asked;
  return size.area() <= kMostPointsForAllMoves ? Rollout::Uniform : Rollout::Lines;
}

bool is_next_to_a_stone(const Board& board, Point point) {
  for (const Direction direction : kDirections) {
    for (const int way : {-1, 1}) {
      const Cell cell = board[stonelens::step(point, direction, way)];
      if (cell == Cell::Black || cell == Cell::White) return true;
    }
  }
  return false;
}

}  // namespace

Playout::Playout(const Position& start, Rollout rollout, std::uint64_t seed)
    : rollout_(rollout_on(start.rules.size, rollout)),
      has_fouls_(start.rules.has_fouls()),
      fewest_stones_(rollout_ == Rollout::Lines ? 1 : start.rules.connect - 1),
      random_(seed),
      lines_through_(start.rules.size.area()),
      now_{.position = start, .empty = start.board.find(Cell::Empty)},
      start_(now_) {
  now_.places.resize(start.rules.size.area());
  for (std::uint16_t place = 0; const Point point : now_.empty) now_.places[index(point)] = place++;
  if (rollout_ != Rollout::Uniform) {
    for (const WinLine& line : win_lines(start)) {
      for (const Point point : line.span.points())
        lines_through_[index(point)].push_back(static_cast<LineIndex>(lines_.size()));
      lines_.push_back(line.span);
    }
    now_.stones.resize(lines_.size());
    now_.open.resize(start.rules.connect + 1);
    for (const Side side : kSides) {
      for (const Point point : start.board.find(stone_of(side))) count_stone(point, side);
    }
  }
  start_ = now_;
}

bool Playout::is_legal(Point point) const {
  return !has_fouls_ || !foul_at(now_.position, point, turn());
}

std::vector<Point> Playout::candidates(bool is_root) const {
  const Position& position = now_.position;
  const Size size = position.rules.size;
  const bool is_large = size.area() > kMostPointsForAllMoves;
  if (is_large && std::ssize(now_.empty) == size.area()) return {size.center()};
  const auto legal = [&](bool near_stones) {
    std::vector<Point> points;
    for (const Point point : now_.empty) {
      if ((!near_stones || is_next_to_a_stone(position.board, point)) && is_legal(point))
        points.push_back(point);
    }
    return points;
  };
  std::vector<Point> points = legal(is_large);
  if (points.empty()) points = legal(false);
  std::ranges::sort(points, {}, [&](Point point) { return index(point); });
  // Ties go to the first, so a win at once is never passed over for one that is as sure.
  auto rest = points.begin();
  for (const Side side : {turn(), opponent(turn())}) {
    rest = std::stable_partition(
        rest, points.end(), [&](Point point) { return completes_a_line(position, point, side); });
    if (rest != points.begin() && !is_root && rollout_ != Rollout::Uniform)
      return {points.begin(), rest};
  }
  return points;
}

void Playout::count_stone(Point point, Side side) {
  for (const LineIndex line : lines_through_[index(point)]) {
    PerSide<std::uint8_t>& stones = now_.stones[line];
    if (++stones[side] >= fewest_stones_ && stones[opponent(side)] == 0)
      now_.open[stones[side]][side].push_back(line);
  }
}

void Playout::play(std::optional<Point> move) {
  const Side side = std::exchange(now_.position.turn, opponent(turn()));
  if (!move) return;
  if (completes_a_line(now_.position, *move, side)) now_.winner = side;
  now_.position.board.set(*move, stone_of(side));
  count_stone(*move, side);
  const std::uint16_t place = now_.places[index(*move)];
  now_.empty[place] = now_.empty.back();
  now_.places[index(now_.empty.back())] = place;
  now_.empty.pop_back();
}

Point Playout::any_empty_of(const Segment& line, int stones) {
  std::size_t skipped = below(line.length - stones);
  for (int i = 0;; ++i) {
    if (now_.position.board.is_empty(line[i]) && skipped-- == 0) return line[i];
  }
}

std::optional<Point> Playout::pick_on_line(Side side, int stones) {
  std::vector<LineIndex>& lines = now_.open[stones][side];
  // Those that would take a foul gather at the front, as they may serve later.
  for (std::size_t barred = 0; barred < lines.size();) {
    LineIndex& line = lines[barred + below(lines.size() - barred)];
    const PerSide<std::uint8_t> held = now_.stones[line];
    if (held[side] == stones && held[opponent(side)] == 0) {
      const Point point = any_empty_of(lines_[line], stones);
      if (stones + 1 < lines_[line].length || completes_a_line(now_.position, point, side)) {
        if (is_legal(point)) return point;
        std::swap(line, lines[barred++]);
        continue;
      }
    }
    line = lines.back();
    lines.pop_back();
  }
  return std::nullopt;
}

std::optional<Point> Playout::pick_anywhere() {
  if (const Point point = now_.empty[below(now_.empty.size())]; is_legal(point)) return point;
  std::vector<Point> legal = now_.empty;
  std::erase_if(legal, [&](Point point) { return !is_legal(point); });
  if (legal.empty()) return std::nullopt;
  return legal[below(legal.size())];
}

std::optional<Point> Playout::pick() {
  if (rollout_ == Rollout::Uniform) return pick_anywhere();
  for (int stones = now_.position.rules.connect - 1; stones >= fewest_stones_; --stones) {
    for (const Side side : {turn(), opponent(turn())}) {
      if (const auto point = pick_on_line(side, stones)) return point;
    }
  }
  return pick_anywhere();
}

}  // namespace stonelens::ai
