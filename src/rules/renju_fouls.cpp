#include "rules/renju_fouls.hpp"

#include <algorithm>
#include <array>

#include "rules/run.hpp"
#include "rules/shape.hpp"

namespace stonelens::renju {
namespace {

using Shapes = std::array<Shape, kDirections.size()>;

/// Most points have too few black stones around them to make anything that matters here.
bool could_make_three(const Board& board, Point point, Direction direction) {
  return board.count(Cell::Black, {step(point, direction, -4), direction, 9}) >= 2;
}

Shapes shapes_at(const Board& board, Point point) {
  const RuleSet rules{Rule::Renju, board.size()};
  Shapes shapes;
  std::ranges::transform(kDirections, shapes.begin(), [&](Direction direction) {
    if (!could_make_three(board, point, direction)) return Shape{.span = {point, direction}};
    return shape_at(board, rules, point, Side::Black, direction);
  });
  return shapes;
}

bool has(const Shapes& shapes, ShapeKind kind) {
  return std::ranges::count(shapes, kind, &Shape::kind) > 0;
}

ExtensionVerdict try_extension(const Board& board, Point point);

std::optional<FoulKind> verdict(const Board& board, Point point, const Shapes& shapes) {
  if (has(shapes, ShapeKind::Five)) return std::nullopt;
  if (has(shapes, ShapeKind::Overline)) return FoulKind::Overline;
  int fours = 0;
  int untried = 0;
  for (const Shape& shape : shapes) {
    fours += count_fours(shape.kind);
    untried += is_three(shape.kind) ? 1 : 0;
  }
  if (fours > 1) return FoulKind::DoubleFour;
  if (untried < 2) return std::nullopt;

  const Board after = board.with(point, Cell::Black);
  const auto works = [&](Point gain) {
    return try_extension(after, gain) == ExtensionVerdict::StraightFour;
  };
  int real = 0;
  for (const Shape& shape : shapes) {
    if (!is_three(shape.kind) || real + untried < 2) continue;
    --untried;
    if (std::ranges::any_of(shape.gains, works) && ++real == 2) return FoulKind::DoubleThree;
  }
  return std::nullopt;
}

/// Rule 9.3. The recursion ends because each level adds a stone.
ExtensionVerdict try_extension(const Board& board, Point point) {
  const Shapes shapes = shapes_at(board, point);
  if (has(shapes, ShapeKind::Five)) return ExtensionVerdict::Five;
  return verdict(board, point, shapes) ? ExtensionVerdict::Forbidden
                                       : ExtensionVerdict::StraightFour;
}

/// The stretches of this length through a black stone that one more black stone would fill.
std::vector<Segment> stretches_one_short(const Board& board, Point point, Direction direction,
                                         int length) {
  std::vector<Segment> result;
  for (int offset = 1 - length; offset <= 0; ++offset) {
    const Segment stretch{step(point, direction, offset), direction, length};
    if (board.count(Cell::Black, stretch) == length - 1 && board.count(Cell::Empty, stretch) == 1) {
      result.push_back(stretch);
    }
  }
  return result;
}

Extension examine_extension(const Board& board, const Segment& four) {
  const Point point = board.find(Cell::Empty, four).front();
  for (const Point end : {four.before(), four.after()}) {
    if (!board.is_empty(end)) return {point, four, ExtensionVerdict::Blocked, end};
  }
  if (board[four[-2]] == Cell::Black)
    return {point, four, ExtensionVerdict::OverlineEnd, four.before()};
  if (board[four[kFive]] == Cell::Black)
    return {point, four, ExtensionVerdict::OverlineEnd, four.after()};
  return {point, four, try_extension(board, point)};
}

void add_three(const Board& board, const Segment& stone, Judgement& result) {
  ApparentThree three{.span = stone, .real = false};
  for (const Segment& four : stretches_one_short(board, stone.first, stone.direction, 4)) {
    three.span = three.span.joined(four);
    three.extensions.push_back(examine_extension(board, four));
    three.real |= three.extensions.back().verdict == ExtensionVerdict::StraightFour;
  }
  if (!three.extensions.empty()) result.threes.push_back(std::move(three));
}

/// Adds what a black stone makes in the line of `shape`. The board has that stone.
void add_line(const Board& board, const Shape& shape, Judgement& result) {
  const Direction direction = shape.span.direction;
  if (shape.kind == ShapeKind::Five) {
    result.fives.push_back(shape.span);
  } else if (shape.kind == ShapeKind::Overline) {
    result.overlines.push_back(shape.span);
  } else if (shape.kind == ShapeKind::DoubleFour) {
    for (const Point gain : shape.gains) {
      result.fours.push_back({run_through(board, gain, Side::Black, direction).span, true, {gain}});
    }
  } else if (count_fours(shape.kind) == 1) {
    result.fours.push_back({shape.span, true, shape.gains});
  } else if (const auto fives = stretches_one_short(board, result.point, direction, kFive);
             !fives.empty()) {
    result.fours.push_back({run_across(board, fives.front(), Side::Black).span, false,
                            board.find(Cell::Empty, fives.front())});
  } else {
    add_three(board, {result.point, direction}, result);
  }
}

}  // namespace

std::optional<FoulKind> foul_at(const Board& board, Point point) {
  return verdict(board, point, shapes_at(board, point));
}

Judgement judge(const Board& board, Point point) {
  const Shapes shapes = shapes_at(board, point);
  Judgement result{.point = point, .foul = verdict(board, point, shapes)};
  const Board after = board.with(point, Cell::Black);
  for (const Shape& shape : shapes) {
    if (could_make_three(board, point, shape.span.direction)) add_line(after, shape, result);
  }
  return result;
}

}  // namespace stonelens::renju
