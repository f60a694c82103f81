#include "engine/engine.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/bench.hpp"
#include "engine/model.hpp"
#include "rules/fouls.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using engine::Engine;
using engine::Limits;
using engine::Line;
using engine::Report;

constexpr std::string_view kMiddleGame = "f7 g11 i10 j8 g8 h9 h10";

Position after(std::string_view moves, Rule rule = Rule::Freestyle) {
  return play(usual(rule), moves).position();
}

Line best_line(const Position& position, const Limits& limits = {.nodes = 3000}) {
  return Engine().search(position, limits).lines.at(0);
}

/// Every move is legal, and a game that ends does so as the score says.
void expect_sound(const Position& position, const Line& line) {
  Game game(position.rules);
  game.set_up(position.board, position.turn);
  ASSERT_FALSE(line.moves.empty());
  for (const Point point : line.moves) {
    const Position& now = game.position();
    ASSERT_FALSE(game.outcome().is_over());
    ASSERT_TRUE(now.board.is_empty(point));
    ASSERT_FALSE(foul_at(now, point, now.turn));
    game.play({now.turn, point});
  }
  if (game.outcome().lines.empty()) return;
  const int sign = game.outcome().status == win_for(position.turn) ? 1 : -1;
  EXPECT_EQ(line.plies_to_end(), sign * std::ssize(line.moves));
}

TEST(Engine, GivesAWholeLineWhereverItIsStopped) {
  for (const std::string_view moves : {"h8 i9", "h8 h9 i8 g10"}) {
    const Position position = after(moves, Rule::Standard);
    for (std::uint64_t nodes = 2000; nodes <= 12'000; nodes += 1000) {
      const Line line = best_line(position, {.nodes = nodes});
      EXPECT_GE(line.moves.size(), 3U) << moves << " at " << nodes;
      expect_sound(position, line);
    }
  }
}

TEST(Engine, PlaysFiveInARowUnderEveryRule) {
  EXPECT_TRUE(engine::can_play(usual(Rule::CaroExact)));
  EXPECT_TRUE(engine::can_play(usual(Rule::Casual)));
  EXPECT_FALSE(engine::can_play(kTicTacToe));
  EXPECT_FALSE(engine::can_play({Rule::Freestyle, {7, 6}, 4}));
}

TEST(Engine, OpensInTheCenter) {
  EXPECT_EQ(name(best_line(after("")).moves[0]), "h8");
}

TEST(Engine, CountsThePliesToTheFive) {
  const RuleSet rules = usual(Rule::Freestyle);
  EXPECT_EQ(best_line(set_up(rules, "g8 h8 i8 j8", "a1 a2 a3 a4")).plies_to_end(), 1);
  EXPECT_EQ(best_line(set_up(rules, "g8 h8 i8", "")).plies_to_end(), 3);
  EXPECT_EQ(best_line(set_up(rules, "", "g8 h8 i8 j8")).plies_to_end(), -2);
  const Line fork = best_line(set_up(rules, "g8 i8 h7 h9", "g7 i9 g9 i7"));
  EXPECT_EQ(fork.plies_to_end(), 5);
  EXPECT_EQ(fork.moves.size(), 5);
}

TEST(Engine, BlocksEvenWhenLost) {
  const Position lost = after("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
  EXPECT_EQ(name(best_line(lost).moves[0]), "e7");
}

TEST(Engine, ResistsLongest) {
  // Nothing stops both open threes, but a four of Black's own puts the end off by two plies.
  const Line line = best_line(set_up(usual(Rule::Freestyle), "a1 a2 a3", "g8 h8 i8 g12 h12 i12"));
  EXPECT_EQ(line.plies_to_end(), -6);
  EXPECT_THAT(name(line.moves[0]), testing::AnyOf("a4", "a5"));
}

TEST(Engine, DoesNotPlayAForbiddenBlock) {
  const Position position = after("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", Rule::Renju);
  const Line line = best_line(position);
  EXPECT_EQ(line.plies_to_end(), -2);
  expect_sound(position, line);
}

TEST(Engine, KeepsToTheCasualFouls) {
  const RuleSet rules = usual(Rule::Casual);
  // Two broken threes are legal here, and two open ones are not.
  const Position broken = set_up(rules, "e8 f8 h5 h6", "a1 a3 o1 o3");
  EXPECT_EQ(best_line(broken, {.depth = 8, .only = {at("h8")}}).plies_to_end(), 5);
  const Line open = best_line(set_up(rules, "g8 i8 h7 h9", "g7 i9 g9 i7"));
  EXPECT_NE(name(open.moves[0]), "h8");
  // A five that makes two open threes as well is a foul.
  const Position five = set_up(rules, "d8 e8 f8 g8 h7 h9 g7 i9", "c8 a1 a3 a5");
  ASSERT_TRUE(foul_at(five, at("h8")));
  EXPECT_NE(name(best_line(five).moves[0]), "h8");
}

TEST(Engine, HasNoLineWhenEveryPointIsForbidden) {
  Position position({Rule::Renju, {6, 5}});
  for (const Point point : position.rules.size.points()) {
    const bool is_black = point.y == 0 || (point.x + (2 * point.y)) % 4 < 2;
    position.board.set(point, is_black ? Cell::Black : Cell::White);
  }
  position.board.set({2, 0}, Cell::Empty);
  ASSERT_TRUE(foul_at(position, {2, 0}));
  EXPECT_THAT(Engine().search(position, {}).lines, testing::IsEmpty());
  position.turn = Side::White;
  EXPECT_EQ(best_line(position, {}).score, 0);
}

TEST(Engine, GivesSeveralLinesBestFirstAndOnlyThoseAskedFor) {
  const Position position = after(kMiddleGame);
  const Report report = Engine().search(position, {.depth = 4, .lines = 4});
  ASSERT_EQ(report.lines.size(), 4);
  EXPECT_EQ(report.depth, 4);
  EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater{}, &Line::score));
  std::set<Point> firsts;
  for (const Line& line : report.lines) firsts.insert(line.moves[0]);
  EXPECT_EQ(firsts.size(), 4);

  const Report far = Engine().search(
      position, {.depth = 4, .lines = 3, .only = {at("a1"), at("f7"), at("a1"), Point(20, 20)}});
  ASSERT_EQ(far.lines.size(), 1);
  EXPECT_EQ(name(far.lines[0].moves[0]), "a1");
  EXPECT_LT(far.lines[0].score, report.lines[0].score);
}

TEST(Engine, RepeatsItselfOnceItHasForgotten) {
  Engine engine;
  const Report first = engine.search(after(kMiddleGame), {.nodes = 5000});
  EXPECT_NEAR(static_cast<double>(first.nodes), 5000, 300);
  EXPECT_NE(engine.search(after(kMiddleGame), {.depth = first.depth}).nodes, first.nodes);
  engine.forget();
  const Report again = engine.search(after(kMiddleGame), {.nodes = 5000});
  EXPECT_EQ(again.lines, first.lines);
  EXPECT_EQ(again.nodes, first.nodes);
}

TEST(Engine, BlocksAFourHoweverEarlyItMustAnswer) {
  const Position position = set_up(usual(Rule::Renju), "f8", "g8 h8 i8 j8");
  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(name(Engine().search(position, {}, source.get_token()).lines.at(0).moves[0]), "k8");
  EXPECT_EQ(name(best_line(position, {.time = std::chrono::milliseconds(0)}).moves[0]), "k8");
  const Report hurried = Engine().search(position, {.hurry_when_forced = true});
  EXPECT_EQ(name(hurried.lines.at(0).moves[0]), "k8");
  EXPECT_EQ(hurried.nodes, 0);
}

TEST(Engine, TellsOfEachDepthAndStopsAllItsThreads) {
  std::stop_source source;
  std::vector<int> depths;
  const Position position = after(kMiddleGame);
  const Report report =
      Engine({.threads = 3}).search(position, {}, source.get_token(), [&](const Report& each) {
        depths.push_back(each.depth);
        if (each.depth == 5) source.request_stop();
      });
  EXPECT_THAT(std::span(depths).first(5), testing::ElementsAre(1, 2, 3, 4, 5));
  expect_sound(position, report.lines.at(0));
}

void expect_sound_in_random_positions(int rounds) {
  constexpr std::array kRules = {Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro,
                                 Rule::CaroExact, Rule::Casual,   Rule::Casual};
  constexpr std::array kSizes = {Size{5, 5}, Size{26, 26}, Size{3, 9}, Size{20, 7}};
  std::mt19937 random(4);
  Engine engine({.memory = 0});
  for (int round = 0; round < rounds; ++round) {
    const auto density = static_cast<unsigned>(2 + (random() % 44));
    Position position =
        scatter({kRules[round % kRules.size()], kSizes[round % 4]}, random, density, density);
    position.turn = kSides[random() % 2];
    if (outcome_of(position).is_over()) continue;
    for (const Line& line : engine.search(position, {.nodes = 1500, .lines = 2}).lines) {
      ASSERT_NO_FATAL_FAILURE(expect_sound(position, line)) << round;
    }
  }
}

TEST(Engine, GivesLegalLinesOnAnyBoard) {
  expect_sound_in_random_positions(40);
}

TEST(SlowEngine, GivesLegalLinesOnAnyBoard) {
  expect_sound_in_random_positions(2000);
}

TEST(SlowEngine, WinsAsSoonAsItSaysAgainstItsOwnDefense) {
  int claims = 0;
  int cases = 0;
  for (const Row& row : read_table(data_file("wins.tsv"))) {
    if (row.at("answer") != "vct" || ++cases % 2 != 0) continue;
    Game game = play(usual(parse_rule(row.at("rule")).value()), row.at("moves"));
    const Side winner = game.position().turn;
    Engine black;
    Engine white;
    const PerSide<Engine*> engines = {&black, &white};
    const Line line = engines[winner]->search(game.position(), {.nodes = 20'000}).lines.at(0);
    expect_sound(game.position(), line);
    if (!line.plies_to_end()) continue;
    ++claims;
    for (int ply = 0; ply < line.plies_to_end() && !game.outcome().is_over(); ++ply) {
      const Side side = game.position().turn;
      game.play(
          {side, engines[side]->search(game.position(), {.nodes = 20'000}).lines.at(0).moves[0]});
    }
    EXPECT_EQ(game.outcome().status, win_for(winner)) << row.at("moves");
  }
  EXPECT_GT(claims, cases / 2 / 2);
}

/// Whoever changes the search or its weights on purpose states the new count, here and in the docs.
TEST(SlowBench, CountsThePinnedNodes) {
  EXPECT_EQ(engine::run_bench().nodes, 988'212U);
}

/// The levels of Play search like this, and their ratings hold only while it stays.
TEST(Engine, SearchesByLinesAloneAsTheReleaseDid) {
  Engine engine({.model = &engine::Model::fitted(Rule::Freestyle)});
  EXPECT_EQ(engine.search(after(kMiddleGame), {.depth = 9}).nodes, 10459U);
}

TEST(Engine, GivesOneLineForMovesThatMirrorEachOther) {
  const Position position = play(usual(Rule::Renju), "h8 h9 h7").position();
  std::set<Point> firsts;
  for (const Line& line : Engine().search(position, {.depth = 4, .lines = 6}).lines) {
    const Point move = line.moves.front();
    firsts.insert(std::min(move, Point(14 - move.x, move.y)));
  }
  EXPECT_EQ(firsts.size(), 6);
}

}  // namespace
}  // namespace stonelens::test
