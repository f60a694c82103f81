#include "ai/opening_player.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/engine.hpp"
#include "support/positions.hpp"

namespace stonelens::ai {
namespace {

class Openings : public testing::Test {
 public:
  SearchBudget budget_of(std::uint64_t nodes, const std::stop_token& stop = {}) {
    return {[this](const Position& position, const engine::Limits& limits) {
              return own.search(position, limits);
            },
            {.nodes = nodes},
            stop};
  }

  static OpeningState start_of(const Procedure& procedure) {
    return {procedure, test::usual(procedure.is_for_renju ? Rule::Renju : Rule::Standard)};
  }

  void take_turn(OpeningState& state, SearchBudget budget, std::uint64_t seed) {
    const OpeningSeat seat = state.actor();
    for (const OpeningAct& act : play_opening(state, budget, seed)) {
      ASSERT_EQ(state.actor(), seat);
      ASSERT_TRUE(state.apply(act));
    }
    ASSERT_TRUE(state.is_over() || state.actor() != seat);
  }

  int score_of(const Game& game) {
    return own.search(game.position(), {.nodes = 100'000}).lines.front().score;
  }

  engine::Engine own;
};

TEST_F(Openings, ArePlayedToTheirEndEvenWithNoBudget) {
  std::stop_source stopped;
  stopped.request_stop();
  for (const Procedure& procedure : all_procedures()) {
    for (const auto& stop : {std::stop_token(), stopped.get_token()}) {
      OpeningState state = start_of(procedure);
      while (!state.is_over() && !HasFatalFailure()) take_turn(state, budget_of(500, stop), 1);
    }
  }
}

TEST_F(Openings, OfferTheStrongestFifthMovesAndPickTheWeakest) {
  using enum OpeningAct::Kind;
  OpeningState state = start_of(*find_procedure("Taraguchi-10"));
  for (const char* point : {"h8", "h9", "i9", "e5"}) {
    if (!state.game().moves().empty()) state.apply({Stay});
    ASSERT_TRUE(state.apply({Stone, test::at(point)}));
  }
  OpeningState by_hand = state;
  // White's fourth move is so poor that even Black's tenth best is ahead.
  take_turn(state, budget_of(20'000), 1);
  ASSERT_EQ(state.offers().size(), 10U);
  for (const Point offer : state.offers())
    EXPECT_LE(std::max(std::abs(offer.x - 7), std::abs(offer.y - 7)), 3);

  ASSERT_TRUE(by_hand.apply({Branch}));
  ASSERT_TRUE(by_hand.apply({Offer, test::at("a15")}));
  for (const Point offer : std::span(state.offers()).first(9)) by_hand.apply({Offer, offer});
  take_turn(by_hand, budget_of(20'000), 1);
  EXPECT_EQ(by_hand.game().moves().back().point, test::at("a15"));
}

using SlowOpenings = Openings;

TEST_F(SlowOpenings, ForSwap2DifferAndAreNearlyEven) {
  const int natural = std::abs(score_of(test::play(test::usual(Rule::Standard), "h8 h9 i9")));
  std::set<Point> firsts;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    OpeningState state = start_of(swap2_procedure());
    take_turn(state, budget_of(300'000), seed);
    firsts.insert(*state.game().moves().front().point);
    EXPECT_LT(std::abs(score_of(state.game())), natural / 3);
  }
  EXPECT_GT(firsts.size(), 1U);
}

TEST_F(Openings, RankAFiveFirstAndScoreEachLineForItsMover) {
  const Position position = test::set_up({}, "h8 i8 j8 k8", "g8 a1 b1 c1 d1");
  SearchBudget budget = budget_of(2'000);
  const auto lines = rank_moves(position, {{test::at("o15")}, {test::at("e1")}, {test::at("l8")}},
                                engine::Line::kWin, 3, budget);
  EXPECT_EQ(lines[0].plies_to_end(), 1);
  EXPECT_EQ(lines[1].moves.front(), test::at("e1"));
  EXPECT_EQ(lines[2].plies_to_end(), -2);
  EXPECT_EQ(lines[2].win_rate, 0);
}

}  // namespace
}  // namespace stonelens::ai
