#include "solver/move_check.hpp"

#include <gmock/gmock.h>

#include "rules/notation.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using solver::Fault;
using testing::UnorderedElementsAre;

std::optional<solver::Flag> check(const Position& position, std::string_view move) {
  return solver::check_move(position, at(move, position.rules.size), {.nodes = 20'000});
}

TEST(MoveCheck, FlagsWhatPerfectPlayWouldKeep) {
  const auto draw_lost = check(play(kTicTacToe, "1").position(), "2");
  ASSERT_TRUE(draw_lost);
  EXPECT_EQ(draw_lost->fault, Fault::ThrowsAwayDraw);
  EXPECT_THAT(draw_lost->better, UnorderedElementsAre(numbered_cell(5)));
  EXPECT_EQ(check(play(kTicTacToe, "5 2").position(), "8").value().fault, Fault::ThrowsAwayWin);
  EXPECT_FALSE(check(play(kTicTacToe, "1").position(), "5"));
}

TEST(MoveCheck, FlagsAMissedWinButNotAnotherWayToIt) {
  const Position position = set_up(usual(Rule::Freestyle), "h8 i8 j8", "f8 a1 a15");
  EXPECT_EQ(check(position, "g8").value().fault, Fault::MissesForcedWin);
  const Position open_three = set_up(usual(Rule::Freestyle), "h8 i8 j8", "o1 a1 a15");
  EXPECT_FALSE(check(open_three, "g8"));
  EXPECT_FALSE(check(open_three, "k8"));
}

TEST(MoveCheck, TellsAMistakeFromALostPosition) {
  const auto allowed =
      check(set_up(usual(Rule::Freestyle), "h8 i8 j8", "a1 a15", Side::White), "c12");
  ASSERT_TRUE(allowed);
  EXPECT_EQ(allowed->fault, Fault::AllowsForcedWin);
  EXPECT_THAT(allowed->better, UnorderedElementsAre(at("g8"), at("k8")));
  EXPECT_EQ(check(set_up(usual(Rule::Freestyle), "g8 h8 i8 j8", "a1 a15 o1", Side::White), "f8")
                .value()
                .fault,
            Fault::LostAnyway);
}

}  // namespace
}  // namespace stonelens::test
