#include "engine/pattern_board.hpp"

#include <gmock/gmock.h>

#include "engine/fives.hpp"
#include "rules/fouls.hpp"
#include "rules/shape.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using engine::Pattern;
using engine::PatternBoard;
using engine::Spot;

Pattern pattern_of(ShapeKind kind) {
  switch (kind) {
    case ShapeKind::Overline: return Pattern::Overline;
    case ShapeKind::Room: return Pattern::Room;
    case ShapeKind::BlockedTwo: return Pattern::BlockedTwo;
    case ShapeKind::OpenTwo: return Pattern::OpenTwo;
    case ShapeKind::BlockedThree: return Pattern::BlockedThree;
    case ShapeKind::BrokenThree:
    case ShapeKind::OpenThree: return Pattern::Three;
    case ShapeKind::Four: return Pattern::Four;
    case ShapeKind::DoubleFour: return Pattern::DoubleFour;
    case ShapeKind::StraightFour: return Pattern::StraightFour;
    case ShapeKind::Five: return Pattern::Five;
    case ShapeKind::Unusable:
    case ShapeKind::None: break;
  }
  return Pattern::None;
}

void expect_same_prospect(PatternBoard& board, const Position& position, Point point, Side side) {
  const Spot spot(point);
  const engine::Patterns made = board.patterns(spot, side);
  Pattern best = Pattern::None;
  std::vector<Point> completions;
  for (const Direction direction : kDirections) {
    const Shape shape = shape_at(position.board, position.rules, point, side, direction);
    ASSERT_EQ(made[direction], pattern_of(shape.kind));
    best = std::max(best, made[direction]);
    if (count_fours(shape.kind) > 0) std::ranges::copy(shape.gains, back_inserter(completions));
  }
  ASSERT_EQ(board.fives(side).contains(spot), best == Pattern::Five);
  ASSERT_EQ(board.fours(side).contains(spot), best >= Pattern::Four);
  ASSERT_EQ(is_legal(board, spot, side), !foul_at(position, point, side));
  if (best >= Pattern::Four && best != Pattern::Five) {
    ASSERT_THAT(completions, testing::Contains(board.completion(spot, side).point()));
  }
}

void expect_same(PatternBoard& board, const Position& position) {
  ASSERT_EQ(board.hash(), PatternBoard(position).hash());
  for (const Point point : position.rules.size.points()) {
    const Spot spot(point);
    ASSERT_EQ(board[spot], position.board[point]);
    ASSERT_EQ(board.empty_spots().contains(spot), position.board.is_empty(point));
    for (const Side side : kSides) {
      if (!position.board.is_empty(point)) {
        ASSERT_FALSE(board.fours(side).contains(spot) || board.fives(side).contains(spot));
        continue;
      }
      ASSERT_NO_FATAL_FAILURE(expect_same_prospect(board, position, point, side))
          << name(point, position.rules.size);
    }
  }
}

class EveryRule : public testing::TestWithParam<Rule> {};

TEST_P(EveryRule, AgreesWithTheRulesAsStonesComeAndGo) {
  std::mt19937 random(1);
  for (const Size size : {Size{15, 15}, {26, 26}, {26, 3}, {5, 26}, {9, 7}, {12, 12}}) {
    for (const auto& [black, white] : {std::pair(10U, 10U), {35U, 8U}, {8U, 35U}, {30U, 30U}}) {
      std::vector<Position> path = {scatter({GetParam(), size}, random, black, white)};
      PatternBoard board(path.back());
      for (int step = 1; step <= 60; ++step) {
        const std::vector<Point> empty = path.back().board.find(Cell::Empty);
        if (path.size() > 1 && (empty.empty() || random() % 3 == 0)) {
          board.take_back();
          path.pop_back();
        } else {
          const Point point = empty[random() % empty.size()];
          const Side side = kSides[random() % 2];
          board.place(Spot(point), side);
          path.push_back(path.back().with(point, side));
        }
        if (step % 20 == 0) {
          ASSERT_NO_FATAL_FAILURE(expect_same(board, path.back()));
        }
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(PatternBoard, EveryRule,
                         testing::Values(Rule::Casual, Rule::Freestyle, Rule::Standard, Rule::Renju,
                                         Rule::Caro, Rule::CaroExact));

TEST(Fouls, AreThoseOfTheRulesInEveryRecordedCase) {
  for (const Row& row : read_table(data_file("forbidden.tsv"))) {
    const Position position = set_up(usual(Rule::Renju), row.at("black"), row.at("white"));
    PatternBoard board(position);
    for (const Spot spot : board.empty_spots()) {
      ASSERT_EQ(is_legal(board, spot, Side::Black), !foul_at(position, spot.point()))
          << name(spot.point()) << " among " << row.at("black");
    }
  }
}

std::vector<std::string> white_blocks(Rule rule, std::string_view black, std::string_view white) {
  PatternBoard board(set_up(usual(rule), black, white));
  std::vector<std::string> names;
  for (const Spot spot : blocks_of(board, winning_spot(board, Side::Black).value(), Side::White)) {
    names.push_back(name(spot.point()));
  }
  return names;
}

TEST(Blocks, IncludeTheFarEndInCaroAlone) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(white_blocks(Rule::Standard, "e8 f8 g8 h8", "d8"), UnorderedElementsAre("i8"));
  EXPECT_THAT(white_blocks(Rule::Caro, "e8 f8 g8 h8", "d8"), UnorderedElementsAre("i8", "j8"));
  EXPECT_THAT(white_blocks(Rule::Caro, "a8 b8 c8 d8", ""), UnorderedElementsAre("e8"));
  EXPECT_THAT(white_blocks(Rule::Caro, "e8 f8 g8 h8", "c8"), UnorderedElementsAre("i8"));
  EXPECT_THAT(white_blocks(Rule::Caro, "e8 f8 g8 h8", ""), UnorderedElementsAre());
}

}  // namespace
}  // namespace stonelens::test
