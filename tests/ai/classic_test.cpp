#include <set>

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::kLadder;
using ai::kScorer;

TEST(Ladder, MatchesEveryCase) {
  const auto rows = read_table(data_file("classic-ladder.tsv"));
  ASSERT_EQ(rows.size(), 4520U);
  for (const Row& row : rows) {
    const auto decision = kLadder.decide(from_cells(row.at("board"), row.at("to_move")), {}, {});
    std::vector<std::string> cells;
    cells.reserve(decision.choices.size());
    for (const Point choice : decision.choices)
      cells.push_back(std::to_string(cell_number(choice)));
    ASSERT_EQ(cells, split(row.at("cells"))) << row.at("board");
    ASSERT_EQ(to_string(decision.branch), row.at("branch")) << row.at("board");
    ASSERT_THAT(decision.choices, testing::Contains(decision.move));
  }
}

TEST(Ladder, TossesASeededCoinThatTheUserCanTurn) {
  const Position position = play(kTicTacToe, "5").position();
  std::set<std::optional<Point>> seen;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const auto move = kLadder.decide(position, {seed}, {}).move;
    EXPECT_EQ(kLadder.decide(position, {seed}, {}).move, move);
    EXPECT_EQ(kLadder.decide(position, {seed, numbered_cell(9)}, {}).move, numbered_cell(9));
    EXPECT_EQ(kLadder.decide(position, {seed, numbered_cell(2)}, {}).move, move);
    seen.insert(move);
  }
  EXPECT_THAT(seen, testing::ElementsAre(numbered_cell(1), numbered_cell(9)));
}

TEST(Ladder, ShowsItsLinesAsScores) {
  const auto decision = kLadder.decide(play(kTicTacToe, "1 5 2").position(), {}, {});
  EXPECT_EQ(decision.cell(numbered_cell(3))->attack(), 10 + 1);
  EXPECT_EQ(decision.cell(numbered_cell(3))->defense(), 100 + 1);
  EXPECT_EQ(decision.cell(numbered_cell(5)), nullptr);
}

TEST(Scorer, MatchesEveryCase) {
  const auto rows = read_table(data_file("classic-scorer.tsv"));
  ASSERT_EQ(rows.size(), 440U);
  for (const Row& row : rows) {
    const auto decision =
        kScorer.decide(play(usual(Rule::Casual), row.at("moves")).position(), {}, {});
    std::vector<std::string> scores;
    for (const ai::CellScore& cell : decision.cells) {
      if (cell.attack() + cell.defense() == 0) continue;
      scores.push_back(name(cell.point()) + ":" + std::to_string(cell.attack()) + ":" +
                       std::to_string(cell.defense()));
    }
    ASSERT_EQ(scores, split(row.at("scores"))) << row.at("moves");
    ASSERT_EQ(decision.move, at(row.at("move"))) << row.at("moves");
    ASSERT_EQ(to_string(decision.branch), row.at("branch")) << row.at("moves");
  }
}

TEST(Scorer, CountsAnOverlineOnlyWhereItWins) {
  const auto attack = [](Rule rule) {
    return kScorer.decide(set_up(usual(rule), "e8 f8 g8 i8 j8", ""), {}, {})
        .cell(at("h8"))
        ->attack();
  };
  EXPECT_EQ(attack(Rule::Freestyle), 100'000);
  EXPECT_EQ(attack(Rule::Standard), 0);
}

}  // namespace
}  // namespace stonelens::test
