#include "ai/board_tree.hpp"

#include <algorithm>
#include <limits>
#include <random>

#include "rules/fouls.hpp"
#include "rules/game.hpp"
#include "rules/run.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::ai {
namespace {

constexpr int kUsualDepth = 2;
/// Tic-tac-toe to its end needs no room for estimates, and small numbers are easier to follow.
constexpr ValueScale kSmallScale = {10};

}  // namespace

BoardTree::BoardTree(const Position& position, int depth, const LineWeights& weights)
    : position_(position),
      max_(position.turn),
      empty_points_(position.board.count(Cell::Empty)),
      depth_(std::min(depth, kMaxSearchDepth)),
      weights_(weights),
      spots_(position.rules.size.area()) {
  const bool small = position.rules.size == kTicTacToe.size;
  if (depth <= 0) depth_ = small ? empty_points_ : kUsualDepth;
  if (small && reaches_the_end()) scale_ = kSmallScale;

  std::mt19937_64 random(1);
  for (Spot& spot : spots_) spot.keys = {random(), random()};
  for (const WinLine& line : win_lines(position)) {
    for (int i = 0; i < line.span.length; ++i)
      spots_[index(line.span[i])].lines.push_back(lines_.size());
    lines_.emplace_back();
  }
  const Status status = outcome_of(position).status;
  for (const Side side : kSides) {
    for (const Point point : position.board.find(stone_of(side))) count_stone(point, side, 1);
    if (status == win_for(side)) winner_ = side;
  }
}

std::optional<Leaf> BoardTree::leaf() const {
  if (winner_) return Leaf{LeafKind::Won, (*winner_ == max_ ? 1 : -1) * (scale_.win - ply_)};
  if (ply_ == empty_points_) return Leaf{LeafKind::Full, 0};
  if (ply_ == depth_) return Leaf{LeafKind::DepthLimit, estimate()};
  return std::nullopt;
}

int BoardTree::estimate() const {
  const std::int64_t most = scale_.win / 2;
  return static_cast<int>(std::clamp(lead_, -most, most));
}

std::vector<Point> BoardTree::moves(bool best_first) const {
  const Size size = position_.rules.size;
  const bool near_stones = size.area() > kMostPointsForAllMoves;
  if (near_stones && empty_points_ - ply_ == size.area()) return {size.center()};
  std::vector<Point> points = legal_points(near_stones);
  if (points.empty()) points = legal_points(false);
  if (!best_first) return points;

  using Ranked = std::pair<std::int64_t, Point>;
  std::vector<Ranked> ranked;
  ranked.reserve(points.size());
  for (const Point point : points) ranked.emplace_back(-priority_of(point), point);
  std::ranges::stable_sort(ranked, {}, &Ranked::first);
  std::ranges::transform(ranked, points.begin(), &Ranked::second);
  return points;
}

void BoardTree::play(Point move) {
  const Side side = position_.turn;
  position_.board.set(move, stone_of(side));
  count_stone(move, side, 1);
  // The counts are quick, but only the rules know whether a full line wins.
  const bool fills_a_line = std::ranges::any_of(spots_[index(move)].lines, [&](std::size_t line) {
    return lines_[line][side] == position_.rules.connect;
  });
  if (fills_a_line && completes_a_line(position_, move, side)) winner_ = side;
  position_.turn = opponent(side);
  ++ply_;
}

void BoardTree::undo(Point move) {
  --ply_;
  position_.turn = opponent(position_.turn);
  winner_.reset();
  count_stone(move, position_.turn, -1);
  position_.board.set(move, Cell::Empty);
}

int BoardTree::worth_to_max(PerSide<int> stones) const {
  if ((stones.black > 0) == (stones.white > 0)) return 0;
  const auto size = std::min<std::size_t>(stones.black + stones.white, weights_.own.size()) - 1;
  return stones[max_] > 0 ? weights_.own[size] : -weights_.other[size];
}

void BoardTree::count_stone(Point point, Side side, int change) {
  const Spot& spot = spots_[index(point)];
  key_ ^= spot.keys[side];
  for (const std::size_t line : spot.lines) {
    lead_ -= worth_to_max(lines_[line]);
    lines_[line][side] += change;
    lead_ += worth_to_max(lines_[line]);
  }
  for (int y = point.y - 1; y <= point.y + 1; ++y) {
    for (int x = point.x - 1; x <= point.x + 1; ++x) {
      if (position_.rules.size.contains(x, y)) spots_[index({x, y})].neighbors += change;
    }
  }
}

std::vector<Point> BoardTree::legal_points(bool near_stones) const {
  std::vector<Point> points;
  points.reserve(empty_points_ - ply_);
  for (int y = 0; y < position_.rules.size.height; ++y) {
    for (int x = 0; x < position_.rules.size.width; ++x) {
      const Point point(x, y);
      if (near_stones && spots_[index(point)].neighbors == 0) continue;
      if (position_.board.is_empty(point) && !foul_at(position_, point, position_.turn))
        points.push_back(point);
    }
  }
  return points;
}

/// Wins first, then by what the move does to the open lines.
std::int64_t BoardTree::priority_of(Point move) const {
  if (completes_a_line(position_, move, position_.turn))
    return std::numeric_limits<std::int64_t>::max();
  std::int64_t gain = 0;
  for (const std::size_t line : spots_[index(move)].lines) {
    PerSide<int> stones = lines_[line];
    ++stones[position_.turn];
    gain += worth_to_max(stones) - worth_to_max(lines_[line]);
  }
  return position_.turn == max_ ? gain : -gain;
}

}  // namespace stonelens::ai
