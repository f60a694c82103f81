#include <set>

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "engine/search_board.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::Branch;
namespace step = ai::step;

constexpr std::array kLevels = {&ai::kEngine1, &ai::kEngine2, &ai::kEngine3, &ai::kEngine4,
                                &ai::kEngine};

Position middle_game() {
  return play(usual(Rule::Freestyle), "f7 g11 i10 j8 g8 h9 h10").position();
}

ai::Decision engine_decision(const Position& position) {
  return ai::kEngine.decide(position, {.nodes = 3000}, {});
}

TEST(EnginePlayer, ShowsTheTermsThatTheSearchSums) {
  std::mt19937 random(6);
  std::set<engine::Situation> situations;
  for (unsigned round = 0; round < 40; ++round) {
    const Rule rule = round % 3 == 0 ? Rule::Freestyle : Rule::Renju;
    Position position = scatter({rule, {11, 9}}, random, 2 + (round / 2), 2 + (round / 2));
    position.turn = kSides[round % 2];
    if (outcome_of(position).is_over()) continue;
    for (const auto& [player, model] :
         {std::pair(&ai::kEngine1, &engine::Model::fitted(rule)),
          std::pair(&ai::kEngine, &engine::Model::with_networks(rule))}) {
      const ai::Decision decision = player->decide(position, {.nodes = 1}, {});
      const step::Evaluated& sums = *decision.last<step::Evaluated>();
      const engine::SearchBoard board(position, *model);
      ASSERT_EQ(sums.attack - sums.defense + sums.tempo, board.sum_of_terms()) << round;
      situations.insert(sums.situation);
    }
  }
  EXPECT_EQ(situations.size(), engine::kSituations.size());
}

TEST(EnginePlayer, HasAStepForEachChangeOfMind) {
  const ai::Decision decision = ai::kEngine.decide(middle_game(), {.nodes = 20'000}, {});
  step::Deepened before;
  for (const ai::Step& each : decision.steps) {
    const auto* now = std::get_if<step::Deepened>(&each);
    if (now == nullptr) continue;
    EXPECT_EQ(now->from, before.to + 1);
    EXPECT_NE(now->replaced, now->line.moves.front());
    EXPECT_EQ(now->replaced, before.to == 0 ? std::nullopt : std::optional(before.line.moves[0]));
    before = *now;
  }
  EXPECT_GT(before.to, 4);
  EXPECT_EQ(before.line.moves.at(0), decision.move);
}

TEST(EnginePlayer, NamesItsBranch) {
  const RuleSet rules = usual(Rule::Freestyle);
  EXPECT_EQ(engine_decision(Position(rules)).branch, Branch::First);
  EXPECT_EQ(engine_decision(set_up(rules, "g8 h8 i8", "a1")).branch, Branch::Attack);
  EXPECT_EQ(engine_decision(set_up(rules, "f8 d6 d10", "g8 h8 i8 j8")).branch, Branch::Defend);
  EXPECT_EQ(engine_decision(set_up(rules, "", "g8 h8 i8 j8")).branch, Branch::Special);
  EXPECT_EQ(engine_decision(set_up(rules, "h8", "", Side::White)).branch, Branch::Other);
}

TEST(EnginePlayer, NoLevelOverlooksAFiveEvenWhenStopped) {
  const RuleSet rules = usual(Rule::Renju);
  std::stop_source source;
  source.request_stop();
  for (const ai::Player* level : kLevels) {
    const auto move = [&](std::string_view black) {
      return level->decide(set_up(rules, black, "a5 g8 h8 i8 j8"), {}, source.get_token()).move;
    };
    EXPECT_EQ(move("f8"), at("k8")) << level->name;
    EXPECT_EQ(move("f8 b5 c5 d5 e5"), at("f5")) << level->name;
  }
}

TEST(EnginePlayer, FormerNamesPlayAsTheirLevels) {
  for (const auto& [former, level] :
       {std::pair("engine-1", "level-3"), std::pair("engine-2", "level-6"),
        std::pair("engine-3", "level-9"), std::pair("engine-4", "level-13")}) {
    const auto decide = [](const char* name) {
      return ai::find_player(name, usual(Rule::Freestyle))
          .value()
          ->decide(middle_game(), {.seed = 3}, {});
    };
    EXPECT_EQ(decide(former).move, decide(level).move) << former;
    EXPECT_EQ(decide(former).steps.size(), decide(level).steps.size()) << former;
  }
}

TEST(EnginePlayer, TheSeedVariesTheLowestLevel) {
  std::set<Point> moves;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto move = ai::kEngine1.decide(middle_game(), {.seed = seed}, {}).move;
    EXPECT_EQ(ai::kEngine1.decide(middle_game(), {.seed = seed}, {}).move, move);
    moves.insert(move.value());
  }
  EXPECT_GT(moves.size(), 2);
}

/// Wins less losses, with both colors.
int match_lead(const ai::Player& player, const ai::Player& other, int openings) {
  const auto lines = split(file_bytes(data_file("openings-freestyle.txt")), '\n');
  int sum = 0;
  for (int round = 0; round < 2 * openings; ++round) {
    Game game = play(usual(Rule::Freestyle), lines.at(round / 2));
    const Side side = kSides[round % 2];
    while (!game.outcome().is_over()) {
      const Side turn = game.position().turn;
      game.play({turn, (turn == side ? player : other).decide(game.position(), {}, {}).move});
    }
    if (game.outcome().status != Status::Draw)
      sum += game.outcome().status == win_for(side) ? 1 : -1;
  }
  return sum;
}

TEST(SlowEnginePlayer, EachLevelBeatsTheOneBelowAndTheScorerBeatsTheLowest) {
  EXPECT_GT(match_lead(ai::kScorer, ai::kEngine1, 10), 0);
  for (std::size_t i = 1; i < kLevels.size(); ++i) {
    // Full strength thinks forty times as long as the level below.
    const int openings = kLevels[i] == &ai::kEngine ? 3 : 10;
    EXPECT_GT(match_lead(*kLevels[i], *kLevels[i - 1], openings), 0) << kLevels[i]->name;
  }
}

}  // namespace
}  // namespace stonelens::test
