#include "solver/perfect.hpp"

#include <map>

#include <gmock/gmock.h>

#include "rules/fouls.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using solver::PerfectPlay;
using solver::solve_perfectly;
using solver::Value;
using solver::Worth;

RuleSet freestyle(int width, int height, int connect) {
  return {Rule::Freestyle, {width, height}, connect};
}

Game game_from(const Position& position) {
  Game game(position.rules);
  game.set_up(position.board, position.turn);
  return game;
}

/// The reference: every legal move, by `rules` alone. A win in n plies scores `kWin` - n.
class Minimax {
 public:
  static constexpr int kWin = 100;

  static Worth worth_of(int score) {
    if (score == 0) return {Value::Draw};
    return {score > 0 ? Value::Win : Value::Loss, kWin - std::abs(score)};
  }

  static std::vector<Move> legal_moves(const Position& position) {
    std::vector<Move> moves;
    for (const Point point : position.board.find(Cell::Empty)) {
      if (!foul_at(position, point, position.turn)) moves.push_back({position.turn, point});
    }
    if (moves.empty()) moves.push_back({position.turn});
    return moves;
  }

  int score(Game game, const Move& move) {
    game.play(move);
    if (game.outcome().is_over()) return game.outcome().status == Status::Draw ? 0 : kWin - 1;
    const int reply = score(game);
    if (reply == 0) return 0;
    return reply > 0 ? 1 - reply : -1 - reply;
  }

  int score(const Game& game) {
    const Position& position = game.position();
    const Key key(position.board.find(Cell::Black), position.board.find(Cell::Empty),
                  position.turn);
    if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
    int best = -kWin;
    for (const Move& move : legal_moves(position)) best = std::max(best, score(game, move));
    return scores_[key] = best;
  }

 private:
  using Key = std::tuple<std::vector<Point>, std::vector<Point>, Side>;
  std::map<Key, int> scores_;
};

void expect_as_minimax(const Position& position, const solver::Budget& budget = {}) {
  SCOPED_TRACE(to_string(position.rules) + ", black " +
               to_string(position.board.find(Cell::Black), position.rules.size) + ", white " +
               to_string(position.board.find(Cell::White), position.rules.size));
  const PerfectPlay solved = solve_perfectly(position, budget);
  Minimax minimax;
  Game game = game_from(position);
  ASSERT_EQ(solved.worth, Minimax::worth_of(minimax.score(game)));
  std::size_t points = 0;
  for (const Move& move : Minimax::legal_moves(position)) {
    if (!move.point) continue;
    ++points;
    ASSERT_EQ(solved.worth_of(*move.point), Minimax::worth_of(minimax.score(game, move)));
  }
  ASSERT_EQ(solved.cells.size(), points);
  for (const Move& move : solved.line) {
    ASSERT_FALSE(game.outcome().is_over());
    ASSERT_THAT(Minimax::legal_moves(game.position()), testing::Contains(move));
    ASSERT_EQ(minimax.score(game, move), minimax.score(game));
    game.play(move);
  }
  ASSERT_TRUE(game.outcome().is_over());
}

/// Stones in any proportion, with either side to move and the game still open.
Position hand_made(const RuleSet& rules, int empty, std::mt19937& random) {
  for (;;) {
    Position position(rules);
    position.turn = kSides[random() % 2];
    std::vector<Point> points = rules.size.points();
    std::ranges::shuffle(points, random);
    const auto black_share = 30 + (random() % 50);
    for (const Point point : std::span(points).subspan(empty))
      position.board.set(point, random() % 100 < black_share ? Cell::Black : Cell::White);
    if (!outcome_of(position).is_over()) return position;
  }
}

TEST(PerfectPlay, MatchesEveryTicTacToeCase) {
  const auto rows = read_table(data_file("classic-ladder.tsv"));
  ASSERT_EQ(rows.size(), 4520U);
  for (const Row& row : rows) {
    const PerfectPlay solved = solve_perfectly(from_cells(row.at("board"), row.at("to_move")), {});
    ASSERT_EQ(to_string(solved.worth.value().value), row.at("value")) << row.at("board");
    std::vector<std::string> best;
    for (const Point point : solved.points_with(solved.worth->value))
      best.push_back(std::to_string(cell_number(point)));
    ASSERT_THAT(best, testing::UnorderedElementsAreArray(split(row.at("best")))) << row.at("board");
  }
}

TEST(PerfectPlay, AgreesWithMinimaxAtEveryLength) {
  std::mt19937 random(1);
  for (const RuleSet& rules : {kTicTacToe, freestyle(3, 3, 2), freestyle(4, 3, 3),
                               freestyle(4, 4, 3), freestyle(4, 4, 4), freestyle(5, 5, 4)}) {
    const int most_empty = rules.connect == 2 ? 9 : 8;
    for (int round = 0; round < 24; ++round)
      expect_as_minimax(hand_made(rules, most_empty - (round % 4), random));
  }
}

TEST(SlowPerfectPlay, AgreesWithMinimaxUnderEveryRule) {
  std::mt19937 random(2);
  for (const Rule rule : {Rule::Casual, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact}) {
    for (const Size size : {Size{5, 5}, Size{8, 3}, Size{7, 7}}) {
      for (int round = 0; round < 80; ++round)
        expect_as_minimax(hand_made({rule, size}, 1 + (round % 8), random));
    }
  }
}

TEST(PerfectPlay, LetsBlackPassWhenEveryPointIsForbidden) {
  const RuleSet rules{Rule::Renju, {6, 3}};
  const Position position = set_up(rules, "a1 b1 c1 e1 f1 a3 b3 f3 c2 f2", "a2 b2 c3 d3 e3 d2 e2");
  const PerfectPlay solved = solve_perfectly(position, {});
  EXPECT_THAT(solved.cells, testing::IsEmpty());
  EXPECT_THAT(solved.line,
              testing::ElementsAre(Move{Side::Black}, Move{Side::White, at("d1", rules.size)}));
}

TEST(PerfectPlay, NeedsAlmostNoMemory) {
  std::mt19937 random(3);
  expect_as_minimax(hand_made(freestyle(4, 4, 3), 9, random), {.memory = 0});
}

TEST(SlowPerfectPlay, DrawsFourInARowOnEmptyBoards) {
  for (const RuleSet& rules : {freestyle(4, 4, 4), freestyle(5, 4, 4), freestyle(5, 5, 4)}) {
    solver::Progress progress;
    const PerfectPlay solved = solve_perfectly(Position(rules), {.progress = &progress});
    EXPECT_EQ(solved.worth, Worth{Value::Draw});
    EXPECT_EQ(std::ssize(solved.line), rules.size.area());
    EXPECT_EQ(progress.parts_done, rules.size.area());
    EXPECT_EQ(progress.parts, rules.size.area());
  }
}

TEST(PerfectPlay, ClaimsOnlyWhatItProvedWhenTheBudgetEnds) {
  const Position position = play(freestyle(4, 4, 3), "a1").position();
  const PerfectPlay whole = solve_perfectly(position, {});
  const auto agrees = [](const std::optional<Worth>& part, const std::optional<Worth>& truth) {
    return !part || part == truth || part == Worth{truth.value().value};
  };
  for (std::uint64_t nodes = 0; nodes < whole.effort.nodes; nodes += 7) {
    const PerfectPlay part = solve_perfectly(position, {.nodes = nodes});
    ASSERT_TRUE(part.out_of_budget);
    ASSERT_TRUE(agrees(part.worth, whole.worth)) << nodes;
    ASSERT_TRUE(part.line.empty() || part.line == whole.line) << nodes;
    ASSERT_EQ(part.cells.size(), whole.cells.size());
    for (const solver::CellWorth& cell : part.cells)
      ASSERT_TRUE(agrees(cell.worth, whole.worth_of(cell.point))) << nodes;
  }
}

TEST(PerfectPlay, GivesUpOnAStop) {
  const std::stop_source source;
  source.request_stop();
  const PerfectPlay solved =
      solve_perfectly(Position(freestyle(5, 5, 4)), {.stop = source.get_token()});
  EXPECT_EQ(solved.worth, std::nullopt);
  EXPECT_TRUE(solved.out_of_budget);
}

TEST(PerfectPlay, GivesTheResultOfAFinishedGame) {
  EXPECT_EQ(solve_perfectly(play(kTicTacToe, "1 4 2 5 3").position(), {}).worth,
            (Worth{Value::Loss, 0}));
}

TEST(PerfectPlay, RefusesALargeBoard) {
  const Position position(usual(Rule::Renju));
  EXPECT_THAT(solver::can_solve_perfectly(position).error().message, testing::HasSubstr("5x5"));
  EXPECT_EQ(solve_perfectly(position, {}).worth, std::nullopt);
}

}  // namespace
}  // namespace stonelens::test
