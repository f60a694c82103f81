#include "ai/player.hpp"

#include <gmock/gmock.h>

#include "rules/fouls.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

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
