#include "coach/audit.hpp"

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "coach/mistake.hpp"
#include "rules/notation.hpp"
#include "solver/perfect.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using coach::Audit;
using coach::audit;
using coach::LostGame;
using testing::HasSubstr;

std::array<int, 4> totals(const coach::SideAudit& side) {
  return {side.games, side.won, side.drawn, side.lost};
}

/// The AI would really play its moves, and the game ends with its loss.
void expect_real_loss(const ai::Player& player, const RuleSet& rules, Side side,
                      const LostGame& lost) {
  Game game(rules);
  for (const Move& move : lost.moves) {
    if (move.side == side) {
      ASSERT_EQ(player.decide(game.position(), {.coin = move.point}, {}).move, move.point);
    }
    game.play(move);
  }
  EXPECT_TRUE(game.is_regular());
  EXPECT_EQ(game.outcome().status, win_for(opponent(side)));
  EXPECT_EQ(lost.moves.at(lost.mistake).side, side);
  EXPECT_THAT(lost.better, testing::Not(testing::Contains(lost.moves[lost.mistake].point)));
  EXPECT_THAT(lost.blind_spot, HasSubstr(to_string(lost.moves[lost.mistake], rules.size)));
}

TEST(Audit, FindsTheLaddersTotals) {
  const Audit result = audit(ai::kLadder, kTicTacToe, {});
  EXPECT_TRUE(result.exhaustive);
  EXPECT_EQ(totals(result.as.black), (std::array{172, 156, 16, 0}));
  EXPECT_EQ(totals(result.as.white), (std::array{760, 556, 184, 20}));
  EXPECT_THAT(result.as.white.losses, testing::Contains(play(kTicTacToe, "1 5 6 7 3 2 9").moves()));
}

TEST(Audit, OpensEachGroupAtTheMoveThatThrewTheGameAway) {
  const Audit result = audit(ai::kLadder, kTicTacToe, {});
  int copies = 0;
  for (const LostGame& lost : result.as.white.groups) {
    copies += lost.copies;
    expect_real_loss(ai::kLadder, kTicTacToe, Side::White, lost);
    const auto solved = solver::solve_perfectly(
        coach::position_after(kTicTacToe, std::span(lost.moves).first(lost.mistake)), {});
    EXPECT_EQ(solved.worth_of(*lost.moves[lost.mistake].point)->value, solver::Value::Loss);
    EXPECT_EQ(lost.better, solved.points_with(solver::Value::Draw));
    EXPECT_THAT(lost.blind_spot, HasSubstr("fork"));
  }
  EXPECT_EQ(copies, 20);
  EXPECT_LT(result.as.white.groups.size(), 20U);
}

TEST(Audit, FindsTheLossThatTheSpecialRungPrevents) {
  ai::Recipe recipe = *ai::recipe_of(ai::kLadder);
  std::ranges::find(recipe.rungs, ai::Rung::OppositeCorners, &ai::RungSwitch::rung)->on = false;
  const auto lost = play(kTicTacToe, "1 5 9 3 7 8 4").moves();
  EXPECT_THAT(audit(**ai::make_player(recipe), kTicTacToe, {}).as.white.losses,
              testing::Contains(lost));
  EXPECT_THAT(audit(ai::kLadder, kTicTacToe, {}).as.white.losses,
              testing::Not(testing::Contains(lost)));
}

TEST(Audit, ShowsWhoNeverLoses) {
  for (const ai::Player* player : {&ai::kFixedLadder, &ai::kPerfect}) {
    const Audit result = audit(*player, kTicTacToe, {});
    EXPECT_THAT(verdict_in_words(result, *player), HasSubstr("cannot be beaten"));
    EXPECT_EQ(result.as.black.lost + result.as.white.lost, 0);
  }
}

TEST(Audit, DoesNotBlameTheAiForALostGame) {
  const Audit result = audit(ai::kPerfect, {Rule::Freestyle, {4, 3}, 2}, {});
  EXPECT_EQ(result.as.black.lost, 0);
  EXPECT_THAT(result.as.white.groups.at(0).blind_spot, HasSubstr("before its first move"));
}

TEST(Audit, ClaimsNothingOnceTheBudgetEnds) {
  const std::stop_source source;
  source.request_stop();
  for (const solver::Budget& budget :
       {solver::Budget{.nodes = 3}, solver::Budget{.stop = source.get_token()}}) {
    for (const RuleSet& rules : {kTicTacToe, usual(Rule::Renju)}) {
      const Audit result = audit(ai::kPatterns, rules, budget);
      EXPECT_TRUE(result.out_of_budget);
      EXPECT_FALSE(result.exhaustive);
      EXPECT_THAT(verdict_in_words(result, ai::kPatterns), HasSubstr("does not prove"));
    }
  }
}

TEST(Mistake, FallsBackToTheMoveBeforeTheFork) {
  const RuleSet rules = usual(Rule::Freestyle);
  const Game game = play(rules, "h8 a1 i8 a3 j9 a5 j10 a7 j8 g8 j11 j12 j7");
  const coach::Mistake mistake =
      coach::find_mistake(rules, game.moves(), Side::White, {.time = std::chrono::milliseconds(0)});
  EXPECT_EQ(mistake.index, 7U);
  EXPECT_THAT(mistake.better, testing::IsEmpty());
}

TEST(SlowMistake, IsTheLastMoveBeforeWhichADefenseExisted) {
  const RuleSet rules = usual(Rule::Freestyle);
  const Game game = play(rules, "h8 a1 i8 b1 j8 o15 k8 l8 g8");
  const coach::Mistake mistake = coach::find_mistake(rules, game.moves(), Side::White, {});
  EXPECT_EQ(mistake.index, 5U);
  EXPECT_TRUE(mistake.better_is_proven);
  EXPECT_THAT(mistake.better, testing::ElementsAre(at("g8"), at("k8")));
}

TEST(SlowAudit, BeatsTheHeuristicsUnderEveryRuleWithBothColors) {
  for (const RuleTraits& rule : all_rules().subspan(1)) {
    for (const ai::Player* player : {&ai::kScorer, &ai::kPatterns}) {
      SCOPED_TRACE(std::string(rule.name) + " " + std::string(player->name));
      const Audit result = audit(*player, usual(rule.rule), {.nodes = 4'000});
      EXPECT_FALSE(result.exhaustive);
      for (const Side side : kSides) {
        ASSERT_EQ(result.as[side].groups.size(), 1U);
        expect_real_loss(*player, usual(rule.rule), side, result.as[side].groups.front());
      }
    }
  }
}

}  // namespace
}  // namespace stonelens::test
