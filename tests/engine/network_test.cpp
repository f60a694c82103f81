#include "engine/network.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "engine/chances.hpp"
#include "engine/engine.hpp"
#include "engine/surroundings.hpp"
#include "rules/symmetry.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using engine::Model;
using engine::SearchBoard;

constexpr std::string_view kOpening = "f7 g11 i10 j8 g8 h9 h10";

Model plain_model(Rule rule) {
  Model::Networks networks;
  for (const Side side : kSides) {
    networks[side] = std::make_shared<engine::Network>(
        fitted_network(engine::network_kind(rule, side)), engine::Instructions::Plain);
  }
  return Model(Model::fitted(rule), networks);
}

int network_value(const Position& position, const Model& model) {
  const SearchBoard board(position, model);
  return board.sum_of_terms() - board.sum_of_lines();
}

TEST(Network, EveryWayToComputeItAgreesWithTheSumOverPoints) {
  constexpr std::array kBoards = {Size{15, 15}, Size{26, 26}, Size{5, 3}, Size{3, 26}, Size{20, 7}};
  std::mt19937 random(1);
  for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro}) {
    const Model plain = plain_model(rule);
    for (unsigned round = 0; round < 15; ++round) {
      const unsigned density = round * round / 5;
      Position position = scatter({rule, kBoards[round % 5]}, random, density, density);
      position.turn = kSides[round % 2];
      const auto [shares, rest] = surroundings_of(SearchBoard(position, plain));
      const int sum = std::transform_reduce(shares.begin(), shares.end(), rest, std::plus{},
                                            [](const auto& share) { return share.value; });
      ASSERT_EQ(network_value(position, plain), sum) << round;
      ASSERT_EQ(network_value(position, Model::with_networks(rule)), sum) << round;
    }
  }
}

TEST(Network, SearchesTheSameNodesWithAnyInstructions) {
  const Position position = play(usual(Rule::Renju), kOpening).position();
  const Model plain = plain_model(Rule::Renju);
  const engine::Report expected = engine::Engine({.model = &plain}).search(position, {.depth = 7});
  const engine::Report report = engine::Engine().search(position, {.depth = 7});
  EXPECT_EQ(report.nodes, expected.nodes);
  EXPECT_EQ(report.lines, expected.lines);
}

TEST(Network, DoesNotCareHowTheBoardIsTurned) {
  const Model& model = Model::with_networks(Rule::Freestyle);
  const Position position = play({.size = {21, 21}}, "k11 l12 l10 j12 k12 k13").position();
  for (const Symmetry symmetry : kSymmetries) {
    Position turned = position;
    turned.board = symmetry(position.board);
    EXPECT_EQ(network_value(turned, model), network_value(position, model));
  }
}

TEST(Chances, AddUpForBothSidesAndGrowWithTheScore) {
  for (const double filled : {0.0, 0.3, 1.0}) {
    double before = 0;
    for (int score = -1000; score <= 1000; score += 50) {
      const engine::Chances ours = engine::kCalibration(score, filled);
      EXPECT_NEAR(ours.win, engine::kCalibration(-score, filled).loss(), 1e-9);
      EXPECT_GE(ours.draw, 0);
      EXPECT_GE(ours.win_rate(), before);
      before = ours.win_rate();
    }
  }
  EXPECT_GT(engine::kCalibration(0, 0.8).draw, 2 * engine::kCalibration(0, 0).draw);
}

TEST(SlowEngine, KnowsThatHogetsuFavorsBlack) {
  const Position position = play(usual(Rule::Renju), "h8 i9 i7").position();
  EXPECT_LT(engine::Engine().search(position, {.nodes = 100'000}).lines.at(0).win_rate, 0.33);
}

}  // namespace
}  // namespace stonelens::test
