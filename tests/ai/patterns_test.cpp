#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "rules/fouls.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::kPatterns;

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

}  // namespace
}  // namespace stonelens::test
