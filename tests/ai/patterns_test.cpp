#include "ai/patterns.hpp"

#include <gmock/gmock.h>

#include "ai/scorer.hpp"
#include "rules/fouls.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::kPatterns;
using testing::HasSubstr;

bool wins_by(const Position& position, Point point, Side side) {
  Game game(position.rules);
  game.set_up(position.board, side);
  game.play({side, point});
  return game.outcome().status == win_for(side);
}

std::vector<Point> winning_points(const Position& position, Side side) {
  auto points = position.board.find(Cell::Empty);
  std::erase_if(points, [&](Point point) { return !wins_by(position, point, side); });
  return points;
}

TEST(Patterns, NeverMissesAFiveOrItsLegalBlock) {
  std::mt19937 random(2);
  int wins = 0;
  int blocks = 0;
  for (int round = 0; round < 600; ++round) {
    const Rule rule = all_rules()[1 + (round % (all_rules().size() - 1))].rule;
    Position position = scatter({rule, {8, 7}}, random, 20 + (round % 23), 42 - (round % 23));
    position.turn = kSides[random() % 2];
    if (outcome_of(position).is_over()) continue;
    const auto move = kPatterns.decide(position, {}, {}).move;
    auto wanted = winning_points(position, position.turn);
    wins += wanted.empty() ? 0 : 1;
    if (wanted.empty()) {
      wanted = winning_points(position, opponent(position.turn));
      std::erase_if(
          wanted, [&](Point point) { return foul_at(position, point, position.turn).has_value(); });
      blocks += wanted.empty() ? 0 : 1;
    }
    if (!wanted.empty()) {
      ASSERT_THAT(wanted, testing::Contains(move)) << round;
    }
  }
  EXPECT_GT(wins, 50);
  EXPECT_GT(blocks, 50);
}

TEST(Patterns, SeesTheBrokenThreeThatTheScorerMisses) {
  const Position position = set_up(usual(Rule::Freestyle), "d8 e8 g8", "m3 m4", Side::White);
  EXPECT_EQ(kPatterns.decide(position, {}, {}).move, at("f8"));
  const Position split_four =
      set_up(usual(Rule::Freestyle), "a1 c1 e1", "m3 m4 m6 d10 d12", Side::Black);
  EXPECT_EQ(kPatterns.decide(split_four, {}, {}).branch, ai::Branch::Defend);
}

TEST(Patterns, TrapsBlackOnAForbiddenPoint) {
  const Position position = set_up(usual(Rule::Renju), "g8 i8 h7 h9 c3", "d4 e5 f6", Side::White);
  const auto decision = kPatterns.decide(position, {}, {});
  EXPECT_EQ(decision.move, at("g7"));
  EXPECT_EQ(decision.branch, ai::Branch::Special);
}

TEST(Patterns, DoesNotDefendWhereBlackMayNotPlay) {
  const Position position = set_up(usual(Rule::Renju), "g8 i8 h7 h9", "a1 a15 o1", Side::White);
  EXPECT_EQ(kPatterns.decide(position, {}, {}).cell(at("h8"))->defense(), 0);
}

double share_against_scorer(Rule rule, std::string_view openings) {
  double points = 0;
  int games = 0;
  for (const auto& opening : split(file_bytes(data_file(openings)), '\n')) {
    for (const Side side : kSides) {
      Game game = play(usual(rule), opening);
      while (!game.outcome().is_over()) {
        const Side turn = game.position().turn;
        game.play(
            {turn, (turn == side ? kPatterns : ai::kScorer).decide(game.position(), {}, {}).move});
      }
      if (game.outcome().status == win_for(side)) points += 1;
      if (game.outcome().status == Status::Draw) points += 0.5;
      ++games;
    }
  }
  testing::Test::RecordProperty(std::string(openings),
                                std::to_string(points) + " of " + std::to_string(games));
  return points / games;
}

TEST(SlowPatterns, TakesMostPointsFromTheScorer) {
  EXPECT_GE(share_against_scorer(Rule::Freestyle, "openings-freestyle.txt"), 0.85);
  EXPECT_GE(share_against_scorer(Rule::Renju, "openings-renju.txt"), 0.85);
}

TEST(EveryAi, PlaysALegalPointOrHasNone) {
  std::mt19937 random(3);
  for (int round = 0; round < 210; ++round) {
    const Rule rule = all_rules()[round % all_rules().size()].rule;
    const auto rules = make_rule_set(rule, Size{3 + (round % 9), 5 + (round % 4)},
                                     rule == Rule::Freestyle ? 2 + (round % 4) : kFive)
                           .value_or(kTicTacToe);
    Position position = scatter(rules, random, round * 13 % 60, round * 17 % 45);
    position.turn = kSides[random() % 2];
    if (outcome_of(position).status != Status::Playing &&
        outcome_of(position).status != Status::Draw)
      continue;
    auto legal = position.board.find(Cell::Empty);
    std::erase_if(legal,
                  [&](Point point) { return foul_at(position, point, position.turn).has_value(); });
    for (const ai::Player* player : ai::players_for(rules)) {
      const auto move = player->decide(position, {.nodes = 300}, {}).move;
      ASSERT_EQ(move.has_value(), !legal.empty()) << round;
      ASSERT_TRUE(!move || std::ranges::count(legal, *move) == 1) << round;
    }
  }
}

TEST(EveryAi, HasNoMoveWhenAllThatIsLeftIsForbidden) {
  const RuleSet rules{Rule::Renju, {6, 3}};
  const Position position = set_up(rules, "a1 b1 c1 e1 f1 a2 c2 e2 b3 d3 f3", "b2 d2 f2 a3 c3 e3");
  for (const ai::Player* player : ai::players_for(rules)) {
    const auto decision = player->decide(position, {.nodes = 300}, {});
    EXPECT_EQ(decision.move, std::nullopt);
    EXPECT_NE(decision.last<ai::step::NoLegalPoint>(), nullptr);
  }
}

TEST(EveryAi, IsRefusedWithWhatWouldWork) {
  EXPECT_THAT(ai::find_player("ladder", usual(Rule::Renju)).error().message,
              testing::AllOf(HasSubstr("tic-tac-toe"), HasSubstr("scorer")));
  EXPECT_THAT(ai::find_player("scorer", kTicTacToe).error().message, HasSubstr("ladder"));
  EXPECT_THAT(ai::find_player("oracle", kTicTacToe).error().message, HasSubstr("patterns"));
}

}  // namespace
}  // namespace stonelens::test
