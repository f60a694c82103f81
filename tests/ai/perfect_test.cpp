#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::Branch;
using ai::kFixedLadder;
using ai::kPerfect;

ai::Decision after(const ai::Player& player, std::string_view moves) {
  return player.decide(play(kTicTacToe, moves).position(), {}, {});
}

TEST(Perfect, PlaysABestCellWithTheHighestTotalInEveryCase) {
  for (const Row& row : read_table(data_file("classic-ladder.tsv"))) {
    const auto decision = kPerfect.decide(from_cells(row.at("board"), row.at("to_move")), {}, {});
    const Point move = decision.move.value();
    ASSERT_THAT(split(row.at("best")), testing::Contains(std::to_string(cell_number(move))))
        << row.at("board");
    for (const ai::CellScore& cell : decision.cells)
      ASSERT_LE(cell.total(), decision.cell(move)->total());
    if (const auto* foreseen = decision.last<ai::step::LineForeseen>()) {
      ASSERT_EQ(foreseen->line.front().point, move);
    }
  }
}

TEST(Perfect, HasAllFiveBranches) {
  EXPECT_EQ(after(kPerfect, "").branch, Branch::First);
  EXPECT_EQ(after(kPerfect, "5 2").branch, Branch::Attack);
  EXPECT_EQ(after(kPerfect, "5 2 7").branch, Branch::Special);
  EXPECT_EQ(after(kPerfect, "1").branch, Branch::Defend);
  EXPECT_EQ(after(kPerfect, "5 1").branch, Branch::Other);
}

TEST(Perfect, StillBlocksInALostGame) {
  EXPECT_EQ(after(kPerfect, "5 2 7").move, numbered_cell(3));
}

TEST(Perfect, IsNoGamesUsualAi) {
  for (const RuleSet& rules :
       {kTicTacToe, RuleSet{Rule::Freestyle, {4, 4}, 4}, RuleSet{Rule::Renju, {5, 5}}}) {
    EXPECT_THAT(ai::players_for(rules), testing::Contains(&kPerfect));
    EXPECT_NE(&ai::player_or_usual("", rules), &kPerfect);
  }
  EXPECT_FALSE(ai::find_player("perfect", usual(Rule::Renju)));
}

TEST(FixedLadder, MakesAFork) {
  const auto decision = after(kFixedLadder, "5 2 1 9");
  EXPECT_EQ(decision.last<ai::step::RungTried>()->rung, ai::Rung::Fork);
  EXPECT_EQ(decision.move, numbered_cell(4));
  EXPECT_EQ(decision.branch, Branch::Attack);
}

TEST(FixedLadder, StopsTheForkThatBeatsTheClassicOne) {
  const auto decision = after(kFixedLadder, "1 5 6");
  EXPECT_EQ(decision.last<ai::step::RungTried>()->rung, ai::Rung::StopFork);
  EXPECT_EQ(decision.move, numbered_cell(3));
  EXPECT_EQ(decision.branch, Branch::Defend);
}

}  // namespace
}  // namespace stonelens::test
