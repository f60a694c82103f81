#include <cmath>

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/mcts_trace.hpp"
#include "ai/recipe.hpp"
#include "ai/searchers.hpp"
#include "rules/fouls.hpp"
#include "rules/run.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::kMcts;
using ai::MctsPhase;
using ai::MctsTrace;
using ai::Rollout;
using testing::HasSubstr;

const ai::MctsResult& sampled(const ai::Decision& decision) {
  return decision.last<ai::step::RoundsPlayed>()->search;
}

Result<std::shared_ptr<const ai::Player>> custom_mcts(const std::string& lines) {
  return ai::parse_recipe("stonelens-ai 1\nbase = mcts\n" + lines).and_then(ai::make_player);
}

/// By the plain rules: a win if there is one, and else a block if there is one.
void expect_tactical(const Position& position, const Move& move) {
  for (const Side side : {position.turn, opponent(position.turn)}) {
    std::vector<Point> urgent = legal_points(position);
    std::erase_if(urgent, [&](Point point) { return !completes_a_line(position, point, side); });
    if (urgent.empty()) continue;
    EXPECT_THAT(urgent, testing::Contains(move.point));
    return;
  }
}

void expect_a_true_game(const MctsTrace& trace, int round) {
  Position position = trace.root;
  std::vector<Move> moves = trace.line_to(trace.rounds[round].leaf);
  const std::size_t in_tree = moves.size();
  std::ranges::copy(trace.simulation_of(round), std::back_inserter(moves));
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move& move = moves[i];
    ASSERT_FALSE(outcome_of(position).is_over());
    ASSERT_EQ(move.side, position.turn);
    if (i >= in_tree && trace.result.settings.rollout != Rollout::Uniform)
      expect_tactical(position, move);
    if (move.point) {
      ASSERT_TRUE(position.board.is_empty(*move.point));
      ASSERT_FALSE(foul_at(position, *move.point, move.side));
      position = position.with(*move.point, move.side);
    } else {
      ASSERT_THAT(legal_points(position), testing::IsEmpty());
    }
    position.turn = opponent(move.side);
  }
  const std::optional<Side> winner = trace.rounds[round].winner;
  EXPECT_EQ(outcome_of(position).status, winner ? win_for(*winner) : Status::Draw);
}

TEST(Mcts, PlaysEveryRoundByThePlainRules) {
  std::mt19937 random(11);
  int games = 0;
  for (int i = 0; i < 63; ++i) {
    const Rule rule = all_rules()[i % all_rules().size()].rule;
    const RuleSet rules = make_rule_set(rule, Size{6 + (i % 3), 4 + (i % 4)},
                                        rule == Rule::Freestyle ? 2 + (i % 4) : kFive)
                              .value_or(kTicTacToe);
    Position position = scatter(rules, random, i * 7 % 45, i * 5 % 25);
    position.turn = kSides[random() % 2];
    if (outcome_of(position).is_over()) continue;
    const MctsTrace trace =
        ai::trace_mcts(position, {.rounds = 6, .rollout = static_cast<Rollout>(1 + (i % 3))});
    for (int round = 0; round < std::ssize(trace.rounds); ++round, ++games)
      expect_a_true_game(trace, round);
  }
  EXPECT_GT(games, 200);
}

TEST(Mcts, LetsBlackPassWhenOnlyAFoulIsLeft) {
  const Position position = set_up({Rule::Renju, {6, 3}}, "a1 b1 c1 e1 f1 a2 c2 e2 b3 d3 f3",
                                   "b2 d2 f2 a3 c3", Side::White);
  const MctsTrace trace = ai::trace_mcts(position, {.rounds = 30});
  for (int round = 0; round < 30; ++round) expect_a_true_game(trace, round);
  EXPECT_TRUE(std::ranges::any_of(
      trace.nodes, [](const ai::MctsNode& node) { return node.ply == 2 && !node.move; }));
}

TEST(Mcts, SelectsByTheTextbookFormula) {
  const MctsTrace trace = ai::trace_mcts(play(kTicTacToe, "1 5 9").position(), {.rounds = 300});
  std::string phases;
  for (ai::EventIndex index = 0; index <= trace.last_event(); ++index) {
    const ai::MctsEvent event = trace.event(index);
    phases += "sembf"[static_cast<int>(event.phase)];
    if (event.phase != MctsPhase::Select || event.node == ai::kRootNode) continue;
    const std::vector<ai::Tally> tallies = trace.tallies_after(event.rounds_counted());
    const ai::NodeIndex parent = trace.nodes[event.node].parent;
    const auto uct = [&](ai::NodeIndex node) {
      const ai::Tally& tally = tallies[node];
      return ((tally.won + (tally.drawn / 2.0)) / tally.visits) +
             (1.414 * std::sqrt(std::log(tallies[parent].visits) / tally.visits));
    };
    for (const ai::NodeIndex rival : trace.nodes[parent].children()) {
      ASSERT_GT(tallies[rival].visits, 0);
      ASSERT_GE(uct(event.node) + 1e-6, uct(rival));
    }
  }
  EXPECT_THAT(phases, testing::StartsWith("sembsemb"));
  EXPECT_THAT(phases, testing::EndsWith("sembf"));
  EXPECT_EQ(std::ranges::count(phases, 'b'), 300);
  EXPECT_TRUE(
      std::ranges::equal(trace.tallies_after(300), trace.nodes, {}, {}, &ai::MctsNode::tally));
  EXPECT_NEAR(ai::Uct(2, ai::kMaxRounds).bonus({.visits = 1}), 2 * std::sqrt(std::log(1e8)), 1e-6);
}

TEST(Mcts, SamplesRandomPlayWithoutBias) {
  ai::Playout game(Position(kTicTacToe), Rollout::Uniform, 1);
  int wins = 0;
  for (int round = 0; round < 100'000; ++round, game.restart()) {
    while (!game.is_over()) game.play(game.pick());
    wins += game.winner() == Side::Black ? 1 : 0;
  }
  EXPECT_NEAR(wins / 100'000.0, 737.0 / 1260, 0.005);
}

TEST(Mcts, HasCellsThatAddUpToItsRoundsAndAgreeWithItsTrace) {
  const Position position = play(kTicTacToe, "1").position();
  const ai::Decision decision = kMcts.decide(position, {.seed = 9, .nodes = 1'234}, {});
  int visits = 0;
  for (const ai::CellScore& cell : decision.cells) {
    visits += cell.total();
    EXPECT_LE(cell.total(), decision.cell(*decision.move)->total());
  }
  EXPECT_EQ(visits, 1'234);
  EXPECT_EQ(ai::trace_mcts(position, sampled(decision).settings).result.moves,
            sampled(decision).moves);
  EXPECT_NE(sampled(kMcts.decide(position, {.nodes = 1'234}, {})).moves, sampled(decision).moves);
}

TEST(Mcts, GivesTheSameVisitsOnEveryPlatform) {
  EXPECT_EQ(sampled(kMcts.decide(Position(kTicTacToe), {}, {})).moves.front().tally,
            (ai::Tally{1139, 777, 129}));
  const Position large = play(usual(Rule::Renju), "h8 i9 g7").position();
  EXPECT_EQ(sampled(kMcts.decide(large, {.nodes = 200}, {})).moves.front().tally,
            (ai::Tally{16, 11, 0}));
}

TEST(Mcts, TakesAWinAtOnceAndBlocksOne) {
  const RuleSet rules = usual(Rule::Freestyle);
  for (const std::uint64_t rounds : {1U, 7U, 200U}) {
    const auto wins = kMcts.decide(set_up(rules, "h8 i8 j8 k8", "a1 c1"), {.nodes = rounds}, {});
    EXPECT_EQ(wins.move, at("g8"));
    EXPECT_EQ(wins.branch, ai::Branch::Attack);
    EXPECT_EQ(kMcts.decide(set_up(rules, "g8 a1", "h8 i8 j8 k8"), {.nodes = rounds}, {}).move,
              at("l8"));
  }
  EXPECT_EQ(kMcts.decide(play(kTicTacToe, "1 5 2").position(), {}, {}).branch, ai::Branch::Defend);
}

TEST(Mcts, EndsAtAStopOrItsTimeWithAMove) {
  const std::stop_source stopped;
  stopped.request_stop();
  const Position empty(kTicTacToe);
  for (const ai::Decision& decision :
       {kMcts.decide(empty, {.nodes = UINT64_MAX}, stopped.get_token()),
        custom_mcts("rounds = 1000000").value()->decide(empty, {}, stopped.get_token()),
        kMcts.decide(empty, {.time = std::chrono::milliseconds(0)}, {})}) {
    EXPECT_EQ(sampled(decision).rounds, 1);
    EXPECT_TRUE(decision.move);
  }
}

TEST(Mcts, GoesOnWithAFullTree) {
  ai::MctsSearch search(Position(kTicTacToe), {}, 100);
  while (search.rounds() < 500) search.play_round();
  EXPECT_LE(search.nodes().size(), 100U);
  EXPECT_TRUE(search.result().is_tree_full);
}

TEST(Mcts, FollowsItsRecipe) {
  const auto player = custom_mcts("Rounds: 900\r\nexploration = 99,5\nrollout = Tactical").value();
  const ai::MctsSettings expected{900, 99.5, Rollout::Tactical};
  EXPECT_EQ(ai::mcts_settings_of(*player), expected);
  EXPECT_EQ(ai::parse_recipe(to_text(*recipe_of(*player))).value(), recipe_of(*player));
  const ai::Decision decision = player->decide(Position(kTicTacToe), {}, {});
  EXPECT_EQ(sampled(decision).settings, expected);
  for (const ai::CellScore& cell : decision.cells) EXPECT_NEAR(cell.total(), 100, 3);
  EXPECT_EQ(ai::mcts_settings_of(kMcts), ai::MctsSettings{});
  for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
           {"rounds = 0", "line 3, column 10: rounds: give a whole number from 1 to 1000000"},
           {"rounds = 10,000", "rounds: give a whole number"},
           {"exploration = nan", "exploration: give a number from 0 to 100"},
           {"exploration = -1", "exploration: give a number"},
           {"rollout =", "rollout: write auto, uniform, tactical or lines"},
           {"c = 1", "use name, rounds, exploration or rollout"}})
    EXPECT_THAT(to_string(custom_mcts(line).error()), HasSubstr(message));
}

TEST(SlowMcts, KeepsTheValueOfNearlyEveryOpenPosition) {
  int positions = 0;
  int kept = 0;
  for (const Row& row : read_table(data_file("classic-ladder.tsv"))) {
    const Position position = from_cells(row.at("board"), row.at("to_move"));
    const solver::PerfectPlay truth = solver::solve_perfectly(position, {});
    const Point move = *kMcts.decide(position, {.nodes = 5'000}, {}).move;
    kept += truth.worth_of(move)->value == truth.worth->value ? 1 : 0;
    ++positions;
  }
  RecordProperty("kept", kept);
  EXPECT_EQ(positions, 4'520);
  EXPECT_GE(100 * kept, 99 * positions);
}

TEST(SlowMcts, MeetsAnOpenThreeAndMakesAStraightFour) {
  for (const Rule rule : {Rule::Freestyle, Rule::Renju}) {
    const Position position = set_up(usual(rule), "h8 i8 j8", "h9 h10", Side::White);
    const ai::Decision decision = kMcts.decide(position, {}, {});
    EXPECT_THAT(name(*decision.move), testing::AnyOf("g8", "k8"));
    EXPECT_THAT(name(*kMcts.decide(set_up(usual(rule), "h8 i8 j8", "h9 h10 a1"), {}, {}).move),
                testing::AnyOf("g8", "k8"));
  }
}

}  // namespace
}  // namespace stonelens::test
