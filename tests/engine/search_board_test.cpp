#include "engine/search_board.hpp"

#include <gmock/gmock.h>

#include "engine/four_chain.hpp"
#include "engine/tactics.hpp"
#include "rules/fouls.hpp"
#include "rules/shape.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using engine::Force;
using engine::LineShape;
using engine::Model;
using engine::SearchBoard;
using engine::Spot;

constexpr std::array kRules = {Rule::Freestyle, Rule::Standard,  Rule::Renju,
                               Rule::Caro,      Rule::CaroExact, Rule::Casual};

SearchBoard board_of(const Position& position) {
  return SearchBoard(position, Model::with_networks(position.rules.rule));
}

std::vector<LineShape> shapes_named(ShapeKind kind) {
  using enum LineShape;
  switch (kind) {
    case ShapeKind::Overline: return {Foul, Dead};
    case ShapeKind::Room: return {BlockedOne, NarrowOne, OpenOne};
    case ShapeKind::BlockedTwo: return {BlockedTwo};
    case ShapeKind::OpenTwo: return {NarrowTwo, OpenTwo, WideTwo};
    case ShapeKind::BlockedThree: return {SplitThree, BlockedThree};
    case ShapeKind::BrokenThree:
    case ShapeKind::OpenThree: return {NarrowThree, WideThree};
    case ShapeKind::Four: return {Four};
    case ShapeKind::DoubleFour: return {Foul, Four, OpenFour};
    case ShapeKind::StraightFour: return {OpenFour};
    case ShapeKind::Five: return {Five};
    case ShapeKind::Unusable:
    case ShapeKind::None: break;
  }
  return {Dead};
}

void expect_as_the_rules_say(SearchBoard& board, const Position& position, Side side) {
  for (const Point point : position.board.find(Cell::Empty)) {
    const Spot spot(point);
    for (const Direction direction : kDirections) {
      const Shape shape = shape_at(position.board, position.rules, point, side, direction);
      ASSERT_THAT(board.shape(spot, side, direction),
                  testing::AnyOfArray(shapes_named(shape.kind)));
    }
    ASSERT_EQ(is_legal(board, spot, side), !foul_at(position, point, side));
  }
}

void expect_as_from_scratch(const SearchBoard& board, const Position& position) {
  const SearchBoard fresh = board_of(position);
  ASSERT_EQ(board.hash(), fresh.hash());
  ASSERT_EQ(board.sum_of_terms(), fresh.sum_of_terms());
  ASSERT_EQ(board.rows_near_stones(), fresh.rows_near_stones());
  for (const Side side : kSides) {
    std::array<int, engine::kForces> counts{};
    for (const Point point : position.rules.size.points()) {
      const Spot spot(point);
      const Force force = fresh.force(spot, side);
      ASSERT_EQ(board.combination(spot, side).number(), fresh.combination(spot, side).number());
      ASSERT_EQ(board.sharp_spots(side).contains(spot), force >= Force::DoubleThree);
      ++counts[static_cast<std::size_t>(force)];
    }
    for (int force = 1; force < engine::kForces; ++force) {
      ASSERT_EQ(board.count(side, static_cast<Force>(force)), counts[force]);
    }
  }
}

TEST(SearchBoard, StaysAsFromScratchThroughMovesPassesAndTakeBacks) {
  std::mt19937 random(1);
  for (const Rule rule : kRules) {
    for (const Size size : {Size{9, 9}, Size{26, 6}, Size{5, 26}}) {
      std::vector<Position> positions = {scatter({rule, size}, random, 15, 15)};
      SearchBoard board = board_of(positions.back());
      for (int step = 0; step < 30; ++step) {
        Position next = positions.back();
        const std::vector<Point> empty = next.board.find(Cell::Empty);
        const auto choice = random() % 8;
        if (choice < 2 && positions.size() > 1) {
          board.take_back();
          positions.pop_back();
        } else {
          if (choice == 2) {
            board.pass();
          } else {
            const Point point = empty[random() % empty.size()];
            board.place(Spot(point), next.turn);
            next.board.set(point, stone_of(next.turn));
          }
          next.turn = opponent(next.turn);
          positions.push_back(next);
        }
        ASSERT_NO_FATAL_FAILURE(expect_as_from_scratch(board, positions.back()));
      }
    }
  }
}

TEST(SearchBoard, SeesTheShapesAndFoulsOfTheRules) {
  std::mt19937 random(2);
  for (const Rule rule : kRules) {
    for (unsigned black = 10; black < 50; black += 10) {
      const Position position = scatter({rule, {11, 10}}, random, black, 12);
      SearchBoard board = board_of(position);
      for (const Side side : kSides) expect_as_the_rules_say(board, position, side);
    }
  }
}

TEST(SearchBoard, TellsTwosApartByTheirWaysToAnOpenThree) {
  const SearchBoard board = board_of(set_up(usual(Rule::Freestyle), "h8", ""));
  const auto shape = [&](std::string_view point) {
    return board.shape(Spot(at(point)), Side::Black, Direction::Row);
  };
  EXPECT_EQ(shape("i8"), LineShape::WideTwo);
  EXPECT_EQ(shape("j8"), LineShape::OpenTwo);
  EXPECT_EQ(shape("k8"), LineShape::NarrowTwo);
  EXPECT_EQ(shape("l8"), LineShape::BlockedTwo);
  EXPECT_EQ(shape("h12"), LineShape::OpenOne);
}

std::vector<std::string> defenses_in(const Position& position) {
  SearchBoard board = board_of(position);
  const engine::Defenses found = engine::defenses(board).value();
  std::vector<std::string> names;
  for (const Spot spot : found.moves) names.push_back(name(spot.point()));
  return names;
}

TEST(Tactics, OnlyRealDefensesAndCounterFoursAreOffered) {
  using testing::UnorderedElementsAre;
  const RuleSet rules = usual(Rule::Freestyle);
  EXPECT_THAT(defenses_in(set_up(rules, "", "g8 h8 i8")), UnorderedElementsAre("f8", "j8"));
  EXPECT_THAT(defenses_in(set_up(rules, "", "g8 h8 j8")), UnorderedElementsAre("f8", "i8", "k8"));
  EXPECT_THAT(defenses_in(set_up(rules, "a1 a2 a3", "g8 h8 i8")),
              UnorderedElementsAre("f8", "j8", "a4", "a5"));
  EXPECT_THAT(defenses_in(set_up(usual(Rule::Caro), "f8", "g8 h8 i8 j8")),
              UnorderedElementsAre("k8", "l8"));
}

/// Whether the mover wins within so many plies against every legal reply.
bool wins_within(SearchBoard& board, const std::vector<Point>& points, int plies) {
  const Side side = board.turn();
  if (board.has(side, Force::Five)) return true;
  const auto holds = [&](Point reply) {
    if (!board.is_empty(Spot(reply)) || !is_legal(board, Spot(reply), opponent(side))) return false;
    const engine::TrialStone stone(board, Spot(reply), opponent(side));
    return !wins_within(board, points, plies - 2);
  };
  const auto wins = [&](Point move) {
    if (!board.is_empty(Spot(move)) || !is_legal(board, Spot(move), side)) return false;
    if (board.force(Spot(move), side) < Force::DoubleThree) return false;
    const engine::TrialStone stone(board, Spot(move), side);
    return !board.has(opponent(side), Force::Five) && std::ranges::none_of(points, holds);
  };
  return plies > 1 && std::ranges::any_of(points, wins);
}

void expect_other_moves_to_lose(SearchBoard& board, const std::vector<Point>& points,
                                const engine::Defenses& defenses) {
  for (const Point point : points) {
    if (defenses.moves.contains(Spot(point)) || !is_legal(board, Spot(point), board.turn()))
      continue;
    const engine::TrialStone stone(board, Spot(point), board.turn());
    ASSERT_TRUE(wins_within(board, points, defenses.plies - 1));
  }
}

TEST(SlowTactics, EveryClaimHoldsAgainstEveryReply) {
  std::mt19937 random(3);
  std::array<int, 7> claims{};
  for (int round = 0; round < 3000; ++round) {
    Position position = scatter({kRules[round % kRules.size()], {9, 9}}, random, 14, 14);
    position.turn = kSides[(round / kRules.size()) % 2];
    if (outcome_of(position).is_over()) continue;
    SearchBoard board = board_of(position);
    const std::vector<Point> points = position.board.find(Cell::Empty);
    if (const auto win = engine::quick_win(board)) {
      ++claims[win->plies];
      ASSERT_TRUE(wins_within(board, points, win->plies)) << round;
    } else if (const auto defenses = engine::defenses(board)) {
      ++claims[defenses->plies];
      ASSERT_NO_FATAL_FAILURE(expect_other_moves_to_lose(board, points, *defenses)) << round;
    }
  }
  EXPECT_THAT(std::span(claims).subspan(1), testing::Each(testing::Gt(20)));
}

TEST(SlowFourChain, FindsMostWinsByFoursAndNoneThatIsNotThere) {
  int wins = 0;
  int found = 0;
  for (const Row& row : read_table(data_file("wins.tsv"))) {
    const Rule rule = parse_rule(row.at("rule")).value();
    Game game = play(usual(rule), row.at("moves"));
    SearchBoard board = board_of(game.position());
    if (board.has(opponent(board.turn()), Force::Five) || engine::quick_win(board)) continue;
    engine::FourChain chain(board);
    const std::optional<int> plies = chain.find();
    wins += row.at("answer") == "vcf" ? 1 : 0;
    if (!plies) continue;
    found += row.at("answer") == "vcf" ? 1 : 0;
    for (const Spot spot : chain.moves()) game.play({game.position().turn, spot.point()});
    ASSERT_FALSE(game.outcome().is_over()) << row.at("moves");
    if (chain.moves().size() % 2 == 1) continue;  // It ends on a four that has no block.
    SearchBoard end = board_of(game.position());
    EXPECT_TRUE(wins_within(end, game.position().board.find(Cell::Empty),
                            *plies - static_cast<int>(chain.moves().size())))
        << row.at("moves");
  }
  EXPECT_GT(found, wins / 2);
}

}  // namespace
}  // namespace stonelens::test
