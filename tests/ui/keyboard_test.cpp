// Everything works without a mouse, also in a window so small that the panels scroll.

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;
using ui::Key;

constexpr ui::Chord kBackTab = {Key::Tab, false, true};

void press_all(Robot& robot, std::initializer_list<Key> keys) {
  for (const Key key : keys) robot.press({key});
}

TEST(Keyboard, WalksThroughAllTheMenus) {
  Robot robot;
  robot.press({Key::F10});
  for (const char* item : {"Save as", "Undo", "Engines", "Light theme", "Help and keys"}) {
    EXPECT_TRUE(robot.has(item)) << item;
    robot.press({Key::Right});
  }
  EXPECT_TRUE(robot.has("Save as"));
  press_all(robot, {Key::Left, Key::Left, Key::Down, Key::Enter});
  EXPECT_TRUE(robot.session().learn.is_presenting());
  EXPECT_EQ(robot.session().open.game().moves().size(), 12U);
}

TEST(Keyboard, ReachesEveryControlOfADialog) {
  Robot robot(document_of(usual(Rule::Renju), ""));
  robot.press(ctrl('N'));
  press_all(robot, {Key::Tab, Key::Enter});
  ASSERT_TRUE(robot.has("Starts: X"));
  robot.press(kBackTab);
  robot.press({Key::Enter});
  EXPECT_EQ(robot.session().open.position().rules, kTicTacToe);
}

TEST(Keyboard, ClosesAListBeforeItsDialogAndExportsByTheTypedExtension) {
  Robot robot;
  robot.press({ui::key_for('E'), true, true});
  robot.type("week.html");
  press_all(robot, {Key::Tab, Key::Enter});
  ASSERT_TRUE(robot.has("Format: Handout (.html)"));
  robot.press({Key::Down});
  EXPECT_TRUE(robot.has("Format: Handout (.html)"));
  robot.press({Key::Escape});
  EXPECT_FALSE(robot.has("Format: Handout (.html)"));
  press_all(robot, {Key::Tab, Key::Tab, Key::Enter});
  EXPECT_THAT(robot.notices(), HasSubstr("Exported week.html."));
}

TEST(Keyboard, TabsFromFieldToFieldAndKeepsWhatWasTyped) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.press({ui::key_for('5'), true});
  robot.click("Tab: Write");
  robot.click("Add a page");
  robot.type("Block at f8");
  robot.press({Key::Tab});
  robot.type("Look.");
  robot.press(kBackTab);
  robot.press(kBackTab);
  robot.type("Week 1");
  robot.press({Key::Escape});
  const Study& study = robot.session().open.study();
  EXPECT_EQ(robot.session().open.page()->title, "Block at f8");
  EXPECT_EQ(study.tree.notes(study.cursor()).comment, "Look.");
  EXPECT_EQ(study.header.info[InfoField::Name], "Week 1");
  robot.press(ctrl('Z'));
  EXPECT_EQ(robot.session().open.study().header.info[InfoField::Name], "");
}

TEST(Keyboard, PlaysATypedPointWhateverTheRingIsOn) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.press({Key::Tab});
  robot.type("a1");
  robot.press({Key::Enter});
  EXPECT_EQ(robot.moves(), "h8 a1");
}

TEST(Keyboard, LeavesNoPointerOnTheBoardAfterADialog) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.press(ctrl('G'));
  press_all(robot, {Key::Tab, Key::Escape});
  EXPECT_THAT(robot.text(), HasSubstr("The fullest of"));
}

TEST(Keyboard, DrawsAnArrowBetweenTwoTypedPoints) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.press(ctrl('D'));
  robot.click("Mark: Arrow");
  for (const char* point : {"c3", "e5"}) {
    robot.type(point);
    robot.press({Key::Enter});
  }
  const Study& study = robot.session().open.study();
  EXPECT_THAT(study.tree.notes(study.cursor()).marks,
              testing::ElementsAre(Mark{MarkKind::Arrow, at("c3"), at("e5")}));
}

TEST(Keyboard, ScrollsOnToAPanelThatIsOutOfSight) {
  Robot robot(document_of(kTicTacToe, "1 5"), {1920, 1080}, 2);
  robot.press({ui::key_for('4'), true});
  ASSERT_FALSE(robot.has("Next step"));
  for (int press = 0; press < 80 && !robot.has("Next step"); ++press) robot.press({Key::Tab});
  EXPECT_TRUE(robot.has("Next step"));
}

TEST(Keyboard, TypesIntoTheNoteAsSoonAsTheRingIsOnIt) {
  Robot robot(document_of(kTicTacToe, "5"));
  robot.press({ui::key_for('3'), true});
  // Past the review's controls.
  for (int press = 0; press < 3; ++press) robot.press(kBackTab);
  robot.type("try 7");
  const Study& study = robot.session().open.study();
  EXPECT_EQ(study.tree.notes(study.cursor()).comment, "try 7");
  EXPECT_EQ(robot.moves(), "b2");
}

TEST(Keyboard, WritesANoteWhereverItsPanelIs) {
  for (const float scale : {1.0F, 2.0F}) {
    for (const Key workspace : {ui::key_for('2'), ui::key_for('3'), ui::key_for('4')}) {
      Robot robot(document_of(kTicTacToe, "5"), {1920, 1080}, scale);
      robot.press({workspace, true});
      robot.gui().post(ui::event::Keyboard{ctrl('K'), true});
      robot.gui().post(ui::event::Keyboard{{ui::key_for('K')}, false});
      robot.type("try 7");
      EXPECT_EQ(robot.moves(), "b2");
      const Study& study = robot.session().open.study();
      EXPECT_EQ(study.tree.notes(study.cursor()).comment, "try 7");
    }
  }
}

TEST(Keyboard, BringsTheReviewIntoViewAndGoesFromTurnToTurn) {
  Robot robot(document_of(kTicTacToe, "1 2 3 9 6"), {1920, 1080}, 2);
  robot.press({ui::key_for('R'), true, true});
  robot.finish_searches();
  EXPECT_TRUE(robot.has("Review graph"));
  robot.press({Key::Home});
  robot.press({Key::Right, false, true});
  EXPECT_EQ(robot.session().open.game().moves().size(), 1U);
  robot.press({Key::Right, false, true});
  EXPECT_EQ(robot.session().open.game().moves().size(), 2U);
  robot.press({Key::Left, false, true});
  EXPECT_EQ(robot.session().open.game().moves().size(), 1U);
}

}  // namespace
}  // namespace stonelens::test
