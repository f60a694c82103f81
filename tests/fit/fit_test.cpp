#include <gmock/gmock.h>

#include "engine/search_board.hpp"
#include "fit/calibration.hpp"
#include "fit/duel.hpp"
#include "fit/network_files.hpp"
#include "fit/network_learner.hpp"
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

TEST(Fit, TheSourcesOfTheNetworksAreAsItWritesThem) {
  const auto folder = source_dir() / "src/engine/fitted";
  for (const engine::NetworkKind kind : engine::kNetworkKinds) {
    EXPECT_TRUE(fit::read_network(folder, kind).value() == fitted_network(kind));
    EXPECT_TRUE(fit::to_source(fitted_network(kind), kind) ==
                file_bytes(folder / fit::file_name(kind)));
  }
}

/// The trainer computes in real numbers what the engine computes in whole ones.
TEST(Fit, TheTrainerSeesWhatTheEngineSees) {
  std::mt19937_64 random(3);
  engine::Engine engine;
  fit::Record record = fit::self_play(Rule::Freestyle, 300, engine, random);
  engine::SearchBoard board(Position(RuleSet{}), engine::Model::with_networks(Rule::Freestyle));
  for (fit::Turn& turn : record.turns) {
    turn.score = board.evaluate();
    board.place(engine::Spot(turn.played), board.turn());
  }
  std::vector<fit::Scene> scenes;
  add_scenes(record, 0, scenes);
  ASSERT_GT(scenes.size(), 5);
  EXPECT_LT(fit::losses_of(engine::kFreestyleNetwork, scenes).value, 0.0005);
  EXPECT_GT(fit::losses_of(engine::NetworkWeights{}, scenes).value, 0.005);
}

TEST(Fit, CalibrationFindsTheCurvesThatMadeTheResults) {
  const engine::Calibration truth{.lead = 40, .lead_when_full = 900, .scale = 120};
  std::mt19937_64 random(4);
  std::uniform_real_distribution<double> share;
  std::vector<fit::Forecast> forecasts(1500);
  for (fit::Forecast& each : forecasts) {
    each.score = static_cast<int>(800 * (share(random) - 0.5));
    each.filled = 0.7 * share(random);
    const engine::Chances chances = truth(each.score, each.filled);
    const double luck = share(random);
    if (luck < chances.win) each.end = fit::Forecast::End::Win;
    if (luck > chances.win + chances.draw) each.end = fit::Forecast::End::Loss;
  }
  const engine::Calibration found = fit::calibrate(forecasts);
  EXPECT_NEAR(found(150, 0.1).win, truth(150, 0.1).win, 0.04);
  EXPECT_NEAR(found(0, 0.5).draw, truth(0, 0.5).draw, 0.05);
}

TEST(Fit, AForecastEndsAsTheGameDidForItsSide) {
  using End = fit::Forecast::End;
  const auto ends = [](std::string_view game) {
    std::vector<End> found;
    for (const auto& each : std::vector(fit::forecasts_of(fit::parse_record(game).value()).value()))
      found.push_back(each.end);
    return found;
  };
  EXPECT_THAT(ends("renju h8 h9=5 i9=35 g7=-29996"), testing::ElementsAre(End::Loss, End::Win));
  EXPECT_THAT(ends("renju h8=5 h9=0"), testing::ElementsAre(End::Draw, End::Draw));
  EXPECT_FALSE(fit::forecasts_of(fit::parse_record("renju h8=5/a1").value()));
}

TEST(Fit, ReadsTheGamesThatItPrints) {
  const std::string line = "renju h8 h9 i9=35 g7=-20/j10";
  EXPECT_EQ(to_string(fit::parse_record(line).value()), line);
  for (const char* bad : {"", "tictactoe h8", "renju h8 h8", "renju h8=", "renju h8=1/z99"}) {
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
  const fit::Losses before = fit::losses_of(fit::AllWeights{}, held_out);
  const fit::Losses after = fit::losses_of(fit::learn(taught, {.steps = 100}), held_out);
  EXPECT_LT(after.value, before.value - 0.02);
  EXPECT_LT(after.order, before.order - 0.5);
}

TEST(SlowFit, TrainingLowersBothLosses) {
  std::mt19937_64 random(2);
  engine::Engine engine;
  std::vector<fit::Scene> scenes;
  while (scenes.size() < 2000)
    add_scenes(fit::self_play(Rule::Renju, 300, engine, random), 0, scenes);
  const engine::NetworkWeights start = fit::untrained_network(1);
  const fit::Losses before = fit::losses_of(start, scenes);
  const fit::Losses after = fit::losses_of(fit::train(start, scenes, {.epochs = 30}), scenes);
  EXPECT_LT(after.value, 0.8 * before.value);
  EXPECT_LT(after.order, before.order - 0.15);
}

}  // namespace
}  // namespace stonelens::test
