#include "coach/match.hpp"

#include <bit>
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "coach/match_studies.hpp"
#include "coach/random_opening.hpp"
#include "study/opening_record.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::coach {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Entrant named(std::string_view name, const RuleSet& rules) {
  return {std::string(name), ai::resolve_player(name, {}, rules).value()};
}

int lost(const MatchResult& result, std::size_t entrant, Loss loss) {
  return result.standings[entrant].losses[static_cast<std::size_t>(loss)];
}

/// `patterns` against the mock engine under renju, from a position where h8 is a double three.
Result<MatchResult> against_mock(const std::string& trigger, const std::string& action) {
  const test::TempFolder folder;
  const RuleSet rules = {.rule = Rule::Renju};
  const protocol::Program mock = {STONELENS_MOCK_ENGINE,
                                  {(folder / "log").string(), trigger, action}};
  return match({.rules = rules,
                .entrants = {named("patterns", rules), {"mock", mock}},
                .openings = {test::play(rules, "g8 a1 i8 a3 h7 a5 h9 o7")},
                .time = 10ms});
}

TEST(Match, LetsEachEntrantOpenAndRecordsWhoEndedWithBlack) {
  for (const char* name : {"Swap2", "Soosyrv-8"}) {
    const Procedure* procedure = find_procedure(name);
    const RuleSet rules = {.rule = procedure->is_for_renju ? Rule::Renju : Rule::Standard};
    const MatchPlan plan = {.rules = rules,
                            .entrants = {{{"engine", OwnEngine{}}, named("random", rules)}},
                            .nodes = 1'000,
                            .procedure = procedure};
    const MatchResult result = match(plan).value();
    EXPECT_EQ(result.standings[0].won, 2);
    const std::vector<Study> studies = studies_of(plan, result);
    for (const std::size_t number : {0, 1}) {
      const MatchGame& game = result.games[number];
      EXPECT_EQ(game.opening->side_of(number == 0 ? OpeningSeat::A : OpeningSeat::B),
                game.first_entrant);
      EXPECT_EQ(opening_at(studies[number], studies[number].cursor()), game.opening);
    }
  }
}

/// The game in which the program is seat A, and the one in which it is B.
std::pair<MatchGame, MatchGame> swap2_against(const protocol::Program& program) {
  const MatchResult result = match({.entrants = {{{"program", program}, {"engine", OwnEngine{}}}},
                                    .nodes = 1'000,
                                    .procedure = &swap2_procedure()})
                                 .value();
  return {result.games[0], result.games[1]};
}

TEST(Match, AsksAProgramAboutSwap2) {
  const auto [first, second] = swap2_against({STONELENS_PBRAIN});
  for (const MatchGame& game : {first, second}) {
    EXPECT_EQ(game.remark, "");
    EXPECT_TRUE(game.opening->is_over());
  }

  const test::TempFolder folder;
  const auto answering = [&](const std::string& reply) {
    return swap2_against({STONELENS_MOCK_ENGINE, {(folder / "log").string(), "DONE", reply}});
  };
  const auto [too_few, adds_two] = answering("0,0 0,1");
  EXPECT_THAT(too_few.remark, HasSubstr("too few"));
  EXPECT_EQ(too_few.winner, opponent(too_few.first_entrant));
  EXPECT_THAT(swaps_text(*adds_two.opening), testing::StartsWith("+"));
  EXPECT_EQ(adds_two.opening_moves, 5U);
  const auto [twice, too_many] = answering("MESSAGE hm;0,0 0,1 0,0");
  EXPECT_THAT(twice.remark, HasSubstr("taken"));
  EXPECT_THAT(too_many.remark, HasSubstr("too many"));
  EXPECT_THAT(answering("0,0 0,1 15,0").first.remark, HasSubstr("off the board"));
}

TEST(Match, PlaysEachOpeningWithBothColors) {
  const RuleSet rules;
  const MatchResult result = match({.rules = rules,
                                    .entrants = {named("patterns", rules), {"engine", OwnEngine{}}},
                                    .openings = {test::play(rules, "h8 a1 i8 a3 j8 a5"),
                                                 test::play(rules, "h8 a1 i8 a3 j8 a5 k8")},
                                    .pairs = 2,
                                    .nodes = 1'000})
                                 .value();
  ASSERT_EQ(result.games.size(), 4U);
  EXPECT_EQ(result.pairs, (PairCounts{0, 0, 2, 0, 0}));
  EXPECT_EQ(result.standings[0].won_as_black, 2);
  EXPECT_EQ(lost(result, 0, Loss::Line), 2);
  EXPECT_EQ(result.games[3].opening_moves, 7U);
  EXPECT_EQ(result.standings[1].usage.moves, 5);
}

TEST(Match, DependsOnTheSeedAndNotOnTheJobs) {
  MatchPlan plan = {.rules = kTicTacToe,
                    .entrants = {named("perfect", kTicTacToe), named("ladder", kTicTacToe)},
                    .random_stones = 1,
                    .pairs = 8};
  const auto games = [&] {
    const MatchResult result = match(plan).value();
    EXPECT_EQ(result.standings[1].won, 0);
    std::vector<std::vector<Move>> moves;
    for (const MatchGame& game : result.games) moves.push_back(game.game.moves());
    return moves;
  };
  const auto alone = games();
  plan.jobs = 3;
  EXPECT_EQ(games(), alone);
  plan.seed = 2;
  EXPECT_NE(games(), alone);
}

TEST(Match, CountsForfeitsByCause) {
  const MatchResult crashes = against_mock("MOVE", "crash").value();
  EXPECT_EQ(lost(crashes, 1, Loss::Crash), 2);
  EXPECT_THAT(crashes.games[1].remark, HasSubstr("exited with code 3"));
  EXPECT_EQ(lost(against_mock("MOVE", "0,14").value(), 1, Loss::IllegalMove), 2);
  EXPECT_EQ(lost(against_mock("MOVE", "flood").value(), 1, Loss::Time), 2);
  const MatchResult fouls = against_mock("MOVE", "7,7").value();
  EXPECT_EQ(lost(fouls, 1, Loss::Foul), 1);
  EXPECT_TRUE(fouls.games[1].game.outcome().foul);
  EXPECT_THAT(against_mock("INFO rule", "ERROR no").error().message, HasSubstr("renju"));
}

TEST(Match, ALateMoveLosesUnlessThePlayerHasExtraTime) {
  const test::TempFolder folder;
  const RuleSet rules;
  const protocol::Program slow = {STONELENS_MOCK_ENGINE,
                                  {(folder / "log").string(), "MOVE", "pause;*"}};
  const MatchResult result = match({.rules = rules,
                                    .entrants = {Entrant{"a", slow, 60s}, {"b", slow}},
                                    .time = 10ms,
                                    .tolerance = 10ms})
                                 .value();
  EXPECT_EQ(lost(result, 1, Loss::Time), 2);
  EXPECT_GE(result.standings[0].usage.longest, 50ms);
  EXPECT_EQ(result.standings[0].usage.late_moves, 0);
}

TEST(Match, EndsOnAStopOrADecidedTest) {
  MatchPlan plan = {.rules = kTicTacToe,
                    .entrants = {named("perfect", kTicTacToe), named("perfect", kTicTacToe)},
                    .pairs = 100'000};
  std::stop_source stop;
  const auto stopped = match(plan, stop.get_token(), [&](const MatchResult& so_far) {
    if (so_far.drawn == 4) stop.request_stop();
  });
  EXPECT_EQ(stopped.value().games.size(), 4U);
  plan.sprt = {0, 100};
  const MatchResult tested = match(plan).value();
  EXPECT_LT(tested.games.size(), 100U);
  EXPECT_LE(plan.sprt->evidence(tested.pairs), -Sprt::kBound);
}

TEST(RandomOpening, NeverEndsTheGame) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Game game = random_opening(kTicTacToe, 20, seed);
    EXPECT_FALSE(game.outcome().is_over());
    EXPECT_GE(game.moves().size(), 6U);
  }
}

TEST(Rating, AgreesWithTheNormalIntervalForManyGames) {
  // The mean is 0.6, and its standard error is the root of 0.065 / 1000.
  const Rating rating = rating_of({50, 100, 400, 300, 150});
  EXPECT_NEAR(rating.elo, 70.4, 0.1);
  EXPECT_NEAR(rating.elo_low.value(), 59.1, 0.3);
  EXPECT_NEAR(rating.elo_high.value(), 82.0, 0.3);
}

TEST(Rating, StaysSaneWhenAllPairsEndAlike) {
  const Rating sweep = rating_of({0, 0, 0, 0, 10});
  EXPECT_NEAR(sweep.elo_low.value(), 166, 1);
  EXPECT_GT(sweep.elo, sweep.elo_low);
  EXPECT_EQ(sweep.elo_high, std::nullopt);
  const Rating rout = rating_of({10, 0, 0, 0, 0});
  EXPECT_NEAR(rout.elo, -sweep.elo, 1e-6);
  EXPECT_EQ(rout.elo_low, std::nullopt);
  EXPECT_GT(rating_of({0, 0, 10, 0, 0}).elo_high.value(), 50);
}

TEST(Rating, TheIntervalAndTheTestAreWrongAboutOneTimeInTwenty) {
  std::mt19937 random(1);
  const auto add_even_pair = [&](PairCounts& pairs) { ++pairs[std::popcount(random() % 16)]; };
  const Sprt test = {0, 30};
  int misses = 0;
  int false_gains = 0;
  for (int trial = 0; trial < 1'000; ++trial) {
    PairCounts pairs{};
    for (int count = 0; count < 50; ++count) add_even_pair(pairs);
    const Rating rating = rating_of(pairs);
    if (rating.elo_low > 0 || rating.elo_high < 0) ++misses;
    for (pairs = {}; std::abs(test.evidence(pairs)) < Sprt::kBound;) add_even_pair(pairs);
    if (test.evidence(pairs) > 0) ++false_gains;
  }
  EXPECT_NEAR(misses, 45, 25);
  EXPECT_NEAR(false_gains, 45, 25);
}

}  // namespace
}  // namespace stonelens::coach
