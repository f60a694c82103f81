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

/// What a move is before any of its threes is tested.
enum class Glance : std::uint8_t { Five, Overline, DoubleFour, TwoThrees, Harmless };

Glance glance_at(const Shapes& shapes) {
  if (has(shapes, ShapeKind::Five)) return Glance::Five;
  if (has(shapes, ShapeKind::Overline)) return Glance::Overline;
  int fours = 0;
  for (const Shape& shape : shapes) fours += count_fours(shape.kind);
  if (fours > 1) return Glance::DoubleFour;
  return std::ranges::count_if(shapes, is_three, &Shape::kind) > 1 ? Glance::TwoThrees
                                                                   : Glance::Harmless;
}

/// Rule 9.3: a three is real if one of its extensions is legal and no five. The recursion ends
/// because each level adds a stone. It comes last, only for what a glance leaves open, since on
/// constructed positions it branches at every level.
bool has_two_real_threes(const Board& board, Point point, const Shapes& shapes) {
  const Board after = board.with(point, Cell::Black);
  int real = 0;
  std::vector<std::vector<Point>> doubtful;
  for (const Shape& shape : shapes) {
    if (!is_three(shape.kind)) continue;
    std::vector<Point> open_questions;
    bool is_real = false;
    for (const Point gain : shape.gains) {
      const Glance glance = glance_at(shapes_at(after, gain));
      is_real = is_real || glance == Glance::Harmless;
      if (glance == Glance::TwoThrees) open_questions.push_back(gain);
    }
    real += is_real ? 1 : 0;
    if (!is_real && !open_questions.empty()) doubtful.push_back(std::move(open_questions));
  }
  const auto is_legal = [&](Point gain) {
    return !has_two_real_threes(after, gain, shapes_at(after, gain));
  };
  for (; real < 2 && real + std::ssize(doubtful) >= 2; doubtful.pop_back()) {
    real += std::ranges::any_of(doubtful.back(), is_legal) ? 1 : 0;
  }
  return real >= 2;
}

std::optional<FoulKind> verdict(const Board& board, Point point, const Shapes& shapes) {
  const Glance glance = glance_at(shapes);
  if (glance == Glance::Overline) return FoulKind::Overline;
  if (glance == Glance::DoubleFour) return FoulKind::DoubleFour;
  if (glance == Glance::TwoThrees && has_two_real_threes(board, point, shapes))
    return FoulKind::DoubleThree;
  return std::nullopt;
}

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
