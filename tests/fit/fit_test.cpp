#include <gmock/gmock.h>

#include "fit/duel.hpp"
#include "fit/learner.hpp"
#include "fit/tuner.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

TEST(Fit, TheSourcesOfTheWeightsAreAsItWritesThem) {
  const std::string source = file_bytes(source_dir() / "src/engine/fitted/renju_white.cpp");
  EXPECT_EQ(fit::from_source(source).value(), engine::kRenjuWhiteWeights);
  EXPECT_EQ(fit::to_source(engine::kRenjuWhiteWeights, fit::Mover::RenjuWhite), source);
  EXPECT_FALSE(fit::from_source(source.substr(0, source.size() / 2)));
}

TEST(Fit, ReadsTheGamesThatItPrints) {
  const std::string line = "renju h8 h9 i9=35 g7=-20/j10";
  EXPECT_EQ(to_string(fit::parse_record(line).value()), line);
  for (const char* bad : {"", "caro h8", "renju h8 h8", "renju h8=", "renju h8=1/z99"}) {
    EXPECT_FALSE(fit::parse_record(bad)) << bad;
  }
}

TEST(Fit, RefusesUnknownChangesOfTheTuning) {
  EXPECT_EQ(fit::tuning_with(std::array{std::string("gap_base=7")}).value().gap_base, 7);
  for (const std::string bad :
       {"gap_base", "gap_base=", "gap=7", "aspiration=0", "gap_base=99999999999"}) {
    EXPECT_FALSE(fit::tuning_with(std::array{bad})) << bad;
  }
}

TEST(Fit, AMissingFileOfWeightsIsNamed) {
  EXPECT_EQ(fit::read_weights("nowhere").error().message,
            "nowhere/freestyle.cpp: there is no such file");
}

TEST(Fit, TheTunerFollowsTheWinner) {
  std::mt19937_64 random(1);
  fit::Tuner tuner({});
  for (int round = 0; round < 100; ++round) {
    const auto [first, second] = tuner.propose(random);
    tuner.learn(first.gap_base > second.gap_base ? 0.02 : -0.02);
  }
  EXPECT_GT(tuner.best().gap_base, engine::Tuning{}.gap_base + 50);
}

TEST(Fit, TheSequentialTestWaitsUntilTheResultIsClear) {
  const auto after = [](int rounds, std::initializer_list<int> results) {
    fit::Standing standing;
    for (int round = 0; round < rounds; ++round) {
      for (const int result : results) standing.add(result);
    }
    return standing;
  };
  EXPECT_EQ(after(10, {0, 2, 4}).is_better(20), std::nullopt);
  EXPECT_EQ(after(1000, {0, 2, 4}).is_better(20), false);
  EXPECT_EQ(after(100, {2, 4}).is_better(20), true);
  EXPECT_NEAR(after(100, {2, 4}).elo(), 191, 1);
}

TEST(SlowFit, LearnsFromItsOwnGames) {
  std::mt19937_64 random(2);
  engine::Engine engine;
  std::vector<fit::Sample> taught;
  std::vector<fit::Sample> held_out;
  for (int game = 0; game < 120; ++game) {
    add_samples(fit::self_play(Rule::Renju, 300, engine, random), 0,
                game % 4 == 0 ? held_out : taught);
  }
  std::ranges::shuffle(taught, random);
  const fit::Losses before = fit::losses_of({}, held_out);
  const fit::Losses after = fit::losses_of(fit::learn(taught, {.steps = 100}), held_out);
  EXPECT_LT(after.value, before.value - 0.02);
  EXPECT_LT(after.order, before.order - 0.5);
}

}  // namespace
}  // namespace stonelens::test
