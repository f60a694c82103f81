#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(PlayPanel, GivesNoHintAndLeadsToTheReasonsAndTheReview) {
  Robot robot(document_of(kTicTacToe, ""));
  for (const char* control : {"Workspace: Play", "Opponent ladder-fixed", "Start the game", "b2"})
    robot.click(control);
  robot.wait(std::chrono::seconds(2));
  ASSERT_EQ(robot.session().open.game().moves().size(), 2U);
  for (const ui::Key key : {ui::Key::Space, ui::Key::Down, ui::Key::F3}) robot.press({key});
  robot.click("b1", ui::MouseButton::Right);
  EXPECT_EQ(robot.session().open.game().moves().size(), 2U);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Your move"), Not(HasSubstr("DECISION"))));
  EXPECT_FALSE(robot.has("Why 2"));

  robot.click("Resign");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("ladder-fixed won"), HasSubstr("X resigned.")));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Why 2");
  EXPECT_THAT(robot.text(), HasSubstr(", as ladder-fixed would."));
  robot.click("Workspace: Play");
  robot.click("Review the game");
  robot.finish_searches();
  EXPECT_TRUE(robot.has("Review graph"));
}

TEST(PlayPanel, SuggestsALevelAndStartsWithAClickOnTheBoard) {
  Robot robot(document_of(usual(Rule::Renju), ""));
  robot.click("Workspace: Play");
  EXPECT_THAT(robot.text(), HasSubstr("Play against level-1\n"));
  EXPECT_FALSE(robot.has("Opponent engine-1"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Clock");
  robot.click("Clock: 3+2");
  robot.click("h8");
  EXPECT_TRUE(robot.session().contest.is_running());
  EXPECT_THAT(robot.text(), HasSubstr("3:02"));
}

TEST(PlayPanel, LeadsTwoPeopleThroughSoosyrv) {
  Robot robot(document_of(usual(Rule::Renju), ""));
  for (const char* control : {"Workspace: Play", "Opening", "Opening: Soosyrv-8",
                              "Opponent A friend at this board", "h8", "h10"})
    robot.click(control);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Place move 2, for White, inside the central 3x3."),
                                  HasSubstr("This stone goes inside the central 3x3.")));
  robot.press(ctrl('P'));
  for (const char* control :
       {"h9", "h7", "Take Black", "h6", "Declare 2", "Take Black", "g8", "i7"})
    robot.click(control);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("same shape as the offer g8"), HasSubstr("1 of 2"),
                                  HasSubstr("Player B to move")));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  for (const char* control : {"g8", "i7", "a1", "g8", "a1", "j10"}) robot.click(control);
  EXPECT_EQ(robot.main_line(), "h8 h9 h7 h6 a1 j10");
  EXPECT_THAT(robot.text(), HasSubstr("Player A picked a1."));
  EXPECT_EQ(robot.session().open.study().header.info[InfoField::Swaps], "R2-");
  robot.press(ctrl('I'));
  EXPECT_GT(robot.text().rfind("Player A asked for 2 fifth moves."),
            robot.text().find("Game information"));
  robot.click("Dialog: Cancel");
  for (const char* control : {"Resign", "Rematch"}) robot.click(control);
  EXPECT_EQ(robot.main_line(), "");
}

TEST(PlayPanel, OffersOnlyTheProceduresOfTheRule) {
  Robot robot(document_of(usual(Rule::Standard), ""));
  for (const char* control : {"Workspace: Play", "Opening"}) robot.click(control);
  EXPECT_TRUE(robot.has("Opening: Swap2"));
  EXPECT_FALSE(robot.has("Opening: RIF"));
}

}  // namespace
}  // namespace stonelens::test
