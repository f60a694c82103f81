#include <gmock/gmock.h>

#include "app/edit/clipboard.hpp"
#include "os/folders.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using ui::Key;
using ui::MouseButton;

void open_example(Robot& robot, const std::string& name) {
  robot.run({&app::Files::load, {os::examples_dir() / (name + ".sgf")}});
  robot.look();
}

TEST(Panels, AllHaveSomethingToShowAtTheFirstStart) {
  const Robot robot;
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("blocks White's open three"), HasSubstr("alive for Black"),
                    HasSubstr("Double three"), HasSubstr("Black to move")));
  EXPECT_TRUE(robot.has("Branch defend: fired"));
  EXPECT_TRUE(robot.has("Branch attack: failed"));
  EXPECT_TRUE(robot.has("Branch other: not reached"));
  EXPECT_GT(robot.place("Board").height(), 0.85F * 720);
}

TEST(Panels, FollowThePointUnderTheMouse) {
  Robot robot;
  robot.hover("g8");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("g8:  attack 2"), HasSubstr("Through g8"),
                                  HasSubstr("double three for Black")));
}

TEST(Panels, StepBothWaysThroughADecision) {
  Robot robot;
  robot.click("Next step");
  EXPECT_THAT(robot.text(), HasSubstr("step 1 / 9"));
  EXPECT_TRUE(robot.has("Branch defend: not reached"));
  for (int step = 0; step < 7; ++step) robot.press({Key::Down});
  EXPECT_TRUE(robot.has("Branch defend: fired"));
  robot.press({Key::Up});
  EXPECT_TRUE(robot.has("Branch defend: not reached"));
  robot.press({Key::Left});
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("White to move"), HasSubstr("The game went on with j8")));
}

TEST(Panels, SortTheScores) {
  Robot robot;
  EXPECT_FALSE(robot.has("Score a1"));
  robot.click("Sort by point");
  EXPECT_LT(robot.place("Score a1").min.y, robot.place("Score a2").min.y);
  robot.click("Sort by point");
  EXPECT_TRUE(robot.has("Score o15"));
}

TEST(Panels, ShowTicTacToesEightLinesAndItsCoin) {
  Robot robot;
  open_example(robot, "ladder-other");
  for (const char* line : {"1-2-3", "4-5-6", "7-8-9", "1-4-7", "2-5-8", "3-6-9", "1-5-9", "3-5-7"})
    EXPECT_TRUE(robot.has(std::string("Line ") + line)) << line;
  robot.click("Coin: 9");
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("O takes the corner 9"), HasSubstr("none in tic-tac-toe")));
}

TEST(Panels, OpenTheReasonsForAFoulOneByOne) {
  Robot robot;
  open_example(robot, "renju-false-three");
  robot.click("h8", MouseButton::Right);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("h8 is legal"), Not(HasSubstr("itself forbidden"))));
  for (int step = 0; step < 3; ++step) robot.click("Next reason");
  EXPECT_THAT(robot.text(), HasSubstr("j8 would make a straight four, but is itself forbidden"));
  robot.click("Casual vs renju");
  EXPECT_THAT(robot.text(), HasSubstr("h8: casual says double three, renju says legal"));
}

TEST(Panels, CompareCellsAisAndThreats) {
  Robot robot;
  open_example(robot, "scorer-blind-spot");
  robot.type("h10?");
  EXPECT_THAT(robot.text(), HasSubstr("h10 ties with c7"));
  robot.click("COMPARE");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("scorer plays c7"), HasSubstr("patterns plays h10")));
  robot.click("THREATS");
  EXPECT_THAT(robot.text(), HasSubstr("Black has an open three i10 j10 k10"));
}

TEST(Tooltip, WaitsForTheMouseToRestAndLeavesAfterAClick) {
  Robot robot;
  const ImVec2 button = robot.place("Lines").center();
  robot.gui().post(ui::event::MouseMoved{button.x, button.y});
  robot.glance({});
  robot.glance({});
  EXPECT_THAT(robot.text(), Not(HasSubstr("(F3)")));
  EXPECT_TRUE(robot.gui().is_animated());
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("(F3)"));
  robot.click("Lines");
  EXPECT_THAT(robot.text(), Not(HasSubstr("(F3)")));
  EXPECT_FALSE(robot.gui().is_animated());
  robot.hover("Fouls");
  EXPECT_THAT(robot.text(), HasSubstr("(F4)"));
}

TEST(Tooltip, MayFallDueInTheFrameThatOpensADialog) {
  for (int frames = 0; frames < 5; ++frames) {
    Robot robot;
    const ImVec2 button = robot.place("Lines").center();
    robot.gui().post(ui::event::MouseMoved{button.x, button.y});
    for (int frame = 0; frame < frames; ++frame) robot.glance({});
    robot.press({Key::F1});
    EXPECT_TRUE(robot.has("Dialog: Close"));
  }
}

TEST(Toast, KeepsClearOfTheButtonsAndGoesAtAClick) {
  Robot robot;
  robot.run({app::paste, "h8 i9 j10"});
  robot.look();
  const ui::Rect toast = robot.probe().texts.back().rect;
  ASSERT_THAT(robot.probe().texts.back().name, HasSubstr("Pasted a game of Freestyle"));
  for (const ui::Probe::Entry& control : robot.probe().controls)
    EXPECT_TRUE(!toast.contains(control.rect.center()) || control.name == "Note") << control.name;
  robot.gui().post(ui::event::MouseMoved{toast.center().x, toast.center().y});
  robot.gui().post(ui::event::Button{MouseButton::Left, true});
  robot.look();
  EXPECT_EQ(robot.notices(), "");
}

TEST(Layout, ClipsNothingAtAnySizeOrScale) {
  for (const auto& [screen, scale] : {std::pair(ImVec2(1280, 720), 1.0F),
                                      {{1920, 1080}, 1},
                                      {{2560, 1440}, 2},
                                      {{3000, 2000}, 2.5F}}) {
    SCOPED_TRACE(screen.x);
    Robot robot({}, screen, scale);
    for (const char* example : {"ladder-other", "scorer-special", "renju-trap"}) {
      open_example(robot, example);
      for (const char* control :
           {"Mode: Edit", "Mode: Mark", "Mode: Move", "THREATS", "COMPARE", "MOVES"}) {
        robot.click(control);
        EXPECT_THAT(robot.clipped(), testing::IsEmpty()) << example << ", " << control;
      }
    }
    for (const ui::Chord chord : {ctrl('N'), ctrl('I'), ui::Chord{Key::F1}}) {
      robot.press(chord);
      EXPECT_THAT(robot.clipped(), testing::IsEmpty());
      robot.press({Key::Escape});
    }
  }
}

TEST(Layout, SurvivesAnAbsurdlySmallWindow) {
  Robot robot({}, {200, 200}, 4);
  for (const ui::Chord chord :
       {ctrl('N'), ctrl('O'), ctrl('I'), ctrl('L'), ctrl('K'), ui::Chord{Key::F1}}) {
    robot.press(chord);
    robot.press({Key::Escape});
  }
  robot.type("c10");
  robot.press({Key::Enter});
  EXPECT_THAT(robot.moves(), testing::EndsWith("c10"));
}

TEST(Layout, RemembersASplitter) {
  Robot robot;
  const float before = robot.place("Scores splitter").min.y;
  robot.drag("Scores splitter", "Term row");
  EXPECT_LT(robot.place("Scores splitter").min.y, before);
  EXPECT_LT(robot.session().services.settings.layout.scores, app::Layout{}.scores);
}

}  // namespace
}  // namespace stonelens::test
