#include "protocol/search_engine.hpp"

#include <fstream>
#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "coach/match.hpp"
#include "coach/parallel_for.hpp"
#include "coach/review.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

/// Our engine in this process, and the same engine as a program.
class EitherEngine : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(, EitherEngine, testing::Values("", STONELENS_PBRAIN),
                         [](const auto& each) { return each.index == 0 ? "Ours" : "Program"; });

/// White's a1 allows a win.
coach::Review review_by(const protocol::Program& program) {
  const Study study = study_of(usual(Rule::Freestyle), "h8 h7 i8 i7 j8 a1");
  return coach::review(study, study.tree.line_end(NodeId::Root),
                       {.nodes = 10'000, .program = program});
}

TEST_P(EitherEngine, Reviews) {
  const coach::Review review = review_by({GetParam()});
  EXPECT_EQ(review.engine_problem, std::nullopt);
  ASSERT_EQ(review.moves.size(), 6U);
  for (const coach::ReviewedMove& move : review.moves) EXPECT_TRUE(move.black_rate) << move.number;
  EXPECT_FALSE(review.moves.front().rate_is_proven);
  EXPECT_EQ(review.moves.back().grade, coach::Grade::AllowedWin);
}

TEST_P(EitherEngine, PlaysAMatch) {
  const RuleSet rules;
  const coach::MatchResult result =
      coach::match({.rules = rules,
                    .entrants = {coach::Entrant{"a", protocol::Program{GetParam()}},
                                 {"b", coach::OwnEngine{}}},
                    .openings = {play(rules, "h8 a1 i8 a3 j8 a5")},
                    .nodes = 1'000})
          .value();
  for (const coach::Standing& standing : result.standings) {
    EXPECT_EQ(standing.won_as_black, 1);
    EXPECT_EQ(standing.losses[static_cast<std::size_t>(coach::Loss::Line)], 1);
    EXPECT_EQ(standing.usage.moves, 3);
  }
}

TEST_P(EitherEngine, RefusesWhatItCannotSearch) {
  const auto analyst = protocol::make_engine({GetParam()});
  EXPECT_EQ(analyst->name(), "Stonelens");
  const Game won = play(RuleSet{}, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
  EXPECT_EQ(analyst->search(won.position(), won.moves(), {.nodes = 1}).error().message,
            "the engine \"Stonelens\" has no move to make, since the game is over");
  EXPECT_THAT(analyst->new_game(kTicTacToe).error().message,
              testing::HasSubstr("cannot play this game"));
  EXPECT_EQ(analyst->last_fault().kind, protocol::Fault::Kind::Refusal);
}

TEST(ReviewByAProgram, KeepsTheProofsWithoutScoresAndGivesTheHistory) {
  const TempFolder folder;
  const coach::Review review = review_by({STONELENS_MOCK_ENGINE, {(folder / "log").string()}});
  EXPECT_THAT(review.engine_problem.value().message, testing::HasSubstr("no scores"));
  EXPECT_EQ(review.moves.at(0).black_rate, std::nullopt);
  EXPECT_EQ(review.moves.at(5).grade, coach::Grade::AllowedWin);
  std::stringstream log;
  log << std::ifstream(folder / "log").rdbuf();
  EXPECT_THAT(log.str(), testing::HasSubstr("BOARD\n7,7,1\n7,8,2\n8,7,1\n8,8,2\nDONE"));
}

TEST(ReviewByAProgram, KeepsTheProofsAfterACrash) {
  const TempFolder folder;
  const coach::Review review =
      review_by({STONELENS_MOCK_ENGINE, {(folder / "log").string(), "MOVE", "crash"}});
  EXPECT_THAT(review.engine_problem.value().message, testing::HasSubstr("exited with code 3"));
  EXPECT_FALSE(review.stopped);
  EXPECT_EQ(review.moves.at(5).grade, coach::Grade::AllowedWin);
}

TEST(ParallelFor, OneWorkerStaysOnTheCallingThread) {
  std::array<std::vector<std::thread::id>, 1> workers;
  coach::parallel_for(3, workers, {},
                      [](auto& seen, std::size_t) { seen.push_back(std::this_thread::get_id()); });
  EXPECT_EQ(workers[0], std::vector(3, std::this_thread::get_id()));
}

}  // namespace
}  // namespace stonelens::test
