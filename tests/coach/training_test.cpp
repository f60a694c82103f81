#include "coach/training.hpp"

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "coach/audit.hpp"
#include "coach/exploitation.hpp"
#include "coach/match.hpp"
#include "coach/mistake.hpp"
#include "solver/perfect.hpp"

namespace stonelens::test {
namespace {

coach::TrainingPlan course_against(const ai::Player& opponent, int games, Side side = Side::Black) {
  return {ai::default_recipe("menace").value(), side, ai::share(opponent), games};
}

TEST(Training, LosesFarLessToARandomPlayerInTheEnd) {
  for (const Side side : kSides) {
    const ai::Matchboxes boxes = coach::train(course_against(ai::kRandom, 1'600, side)).value();
    const std::span<const ai::Results> curve = boxes.curve();
    ASSERT_EQ(boxes.total().games(), 1'600);
    ai::Results early;
    ai::Results late;
    for (const ai::Results& each : curve.first(5)) early += each;
    for (const ai::Results& each : curve.last(5)) late += each;
    EXPECT_LT(late.lost, early.lost);
    EXPECT_GT(late.won, early.won);
  }
}

TEST(Training, KeepsTheGamesThatWereFinishedBeforeAStop) {
  const std::stop_source stop;
  const auto stopped = coach::train(course_against(ai::kLadder, 100), stop.get_token(),
                                    [&](const ai::Matchboxes& boxes) {
                                      if (boxes.total().games() == 7)
                                        std::stop_source(stop).request_stop();
                                    });
  EXPECT_EQ(stopped.value(), coach::train(course_against(ai::kLadder, 7)).value());
}

TEST(Training, AnAuditCountsAResignationAsALoss) {
  const auto player = ai::parse_recipe(
                          "stonelens-ai 1\nbase = menace\n.../.../... = 0 0 0 0 0 0 0 0 0\n"
                          "x../.../... = 0 0 0 0 0 0 0 0 0\n.x./.../... = 0 0 0 0 0 0 0 0 0\n"
                          ".../.x./... = 0 0 0 0 0 0 0 0 0")
                          .and_then(ai::make_player)
                          .value();
  const coach::Audit audit = coach::audit(*player, kTicTacToe, {});
  EXPECT_EQ(audit.as.black.lost, 1);
  EXPECT_EQ(audit.as.white.lost, 9);
  EXPECT_THAT(audit.as.white.groups, testing::SizeIs(3));
  EXPECT_THAT(audit.as.white.groups.front().blind_spot, testing::HasSubstr("resigns"));
  EXPECT_THAT(coach::chances_in_words(audit, *player,
                                      explain::Voice(kTicTacToe, explain::Dialect::XStarts)),
              testing::HasSubstr("loses 100.0% of its games as X and 100.0% as O"));
}

/// By the AI's own decisions, game by game.
double plain_chance_to_lose(const ai::Player& player, Side side, const Game& game) {
  if (game.outcome().is_over()) return game.outcome().status == win_for(opponent(side)) ? 1 : 0;
  const auto after = [&](Point point) {
    Game next = game;
    next.play({game.position().turn, point});
    return plain_chance_to_lose(player, side, next);
  };
  double chance = 0;
  if (game.position().turn != side) {
    for (const Point point : game.position().board.find(Cell::Empty))
      chance = std::max(chance, after(point));
    return chance;
  }
  const ai::Decision decision = player.decide(game.position(), {}, {});
  if (decision.resigns) return 1;
  double beads = 0;
  for (const Point point : decision.choices) {
    const int count = std::max(1, decision.cell(point)->total());
    beads += count;
    chance += count * after(point);
  }
  return chance / beads;
}

TEST(SlowTraining, TheWorstChanceToLoseIsExactAndFallsWithTraining) {
  coach::TrainingPlan plan = course_against(ai::kLadder, 300);
  plan.pupil.boxes = coach::train(plan).value();
  const double trained = coach::worst_chance_to_lose(plan.pupil.boxes, Side::Black).value();
  EXPECT_NEAR(
      trained,
      plain_chance_to_lose(*ai::make_player(plan.pupil).value(), Side::Black, Game(kTicTacToe)),
      1e-12);
  EXPECT_LT(trained, coach::worst_chance_to_lose({}, Side::Black).value());
}

TEST(Training, OnlyAnAiWithBeadsHasAChanceToLose) {
  EXPECT_EQ(coach::audit(ai::kLadder, kTicTacToe, {.nodes = 1}).as.black.worst_chance_to_lose,
            std::nullopt);
}

TEST(Training, AnAuditThatIsCutShortStillBlamesTheMoveThatLost) {
  const coach::Audit audit = coach::audit(ai::kMenace, kTicTacToe, {.nodes = 60});
  ASSERT_TRUE(audit.out_of_budget);
  ASSERT_THAT(audit.as.black.groups, testing::Not(testing::IsEmpty()));
  for (const coach::LostGame& lost : audit.as.black.groups) {
    const auto value_after = [&](std::size_t moves) {
      return solver::solve_perfectly(
                 coach::position_after(kTicTacToe, std::span(lost.moves).first(moves)), {})
          .worth->value;
    };
    EXPECT_NE(value_after(lost.mistake), solver::Value::Loss);
    EXPECT_EQ(value_after(lost.mistake + 1), solver::Value::Win);
  }
}

TEST(Training, AMatchCountsAResignationAsALoss) {
  const auto player =
      ai::parse_recipe("stonelens-ai 1\nbase = menace\n.../.../... = 0 0 0 0 0 0 0 0 0")
          .and_then(ai::make_player)
          .value();
  const auto result =
      coach::match({.rules = kTicTacToe,
                    .entrants = {{{"dead", player}, {"ladder", ai::share(ai::kLadder)}}},
                    .random_stones = 0,
                    .pairs = 1})
          .value();
  EXPECT_EQ(result.standings[0].losses[static_cast<std::size_t>(coach::Loss::Resignation)], 1);
}

}  // namespace
}  // namespace stonelens::test
