#include <fstream>

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using ui::Key;
using ui::MouseButton;

app::Document empty_board() {
  return app::Document(Study{.header = {.rules = usual(Rule::Renju)}});
}

const Notes& notes_of(const Robot& robot) {
  return robot.session().open.tree().notes(robot.session().open.cursor());
}

TEST(NewGame, LetsTheAiStartAsOAndPlaysToAWin) {
  Robot robot;
  robot.press(ctrl('N'));
  robot.click("Game: Tic-tac-toe");
  robot.click("Starts: O");
  robot.click("Dialog: Start");
  robot.wait(1s);
  EXPECT_THAT(robot.text(), HasSubstr("X to move"));
  while (!robot.session().open.is_over()) {
    robot.click(name(robot.session().open.position().board.find(Cell::Empty).at(1), {3, 3}));
    robot.wait(1s);
  }
  EXPECT_THAT(robot.text(), HasSubstr("O won with three in a row"));
  EXPECT_TRUE(robot.has("New game"));
}

TEST(NewGame, RefusesAnImpossibleBoardWithWhatWouldWork) {
  Robot robot;
  robot.press(ctrl('N'));
  robot.click("Size");
  robot.press(ctrl('A'));
  robot.type("4");
  robot.click("Dialog: Start");
  EXPECT_THAT(robot.text(), HasSubstr("a side of at least 5"));
  EXPECT_EQ(robot.session().open.position().rules.size, Size());
}

TEST(EditMode, PlacesDragsErasesAndUndoes) {
  Robot robot(empty_board());
  robot.click("Mode: Edit");
  for (const char* control :
       {"h8", "i8", "j8", "Place: White", "a1", "b1", "Place: Erase", "b1", "Side to move"})
    robot.click(control);
  robot.drag("a1", "a2");
  robot.click("Mirror");
  robot.press({Key::Up, true});
  EXPECT_EQ(robot.session().open.position(),
            set_up(usual(Rule::Renju), "h9 g9 f9", "o3", Side::White));
  EXPECT_THAT(robot.text(), HasSubstr("No game reaches this position"));
  for (int edit = 0; edit < 10; ++edit) robot.press(ctrl('Z'));
  EXPECT_FALSE(robot.session().open.document().is_modified());
}

TEST(Variations, AreAddedAndDeletedInTheTreeAndSavedThroughTheBrowser) {
  Robot robot(empty_board());
  for (const char* control : {"h8", "h9", "i9", "Previous move", "j8"}) robot.click(control);
  robot.click("Node i9", MouseButton::Right);
  robot.click("Delete from this move on");
  robot.press(ctrl('S'));
  robot.type("a ##%s");
  robot.press({Key::Enter});
  robot.click("a1");
  robot.press(ctrl('O'));
  robot.click("File a ##%s.sgf");
  EXPECT_THAT(robot.text(), HasSubstr("Renju 15x15, White to move"));
  robot.click("Dialog: Open");
  robot.click("Dialog: Don't save");
  EXPECT_EQ(robot.main_line(), "h8 h9 j8");
}

TEST(Notes, KeepEveryCharacterAndGainNoLineBreaksFromWrapping) {
  const std::string note =
      "%n ##id 浏览 連珠 렌주 Рэндзю 🙂 \uE000 and then enough words to be wrapped over more than "
      "two lines of the field";
  Robot robot(empty_board());
  robot.click("Note");
  robot.type(note);
  robot.press({Key::Enter});
  robot.clipboard() = "🎲";
  robot.press(ctrl('V'));
  robot.press({Key::Escape});
  EXPECT_EQ(notes_of(robot).comment, note + "\n🎲");
  EXPECT_THAT(robot.text(), HasSubstr(note));
  EXPECT_EQ(robot.moves(), "");
}

TEST(Marks, AreDrawnLabelledAndDragged) {
  Robot robot(empty_board());
  for (const char* control : {"Mode: Mark", "h8", "Mark: Label", "i8"}) robot.click(control);
  robot.type("A");
  robot.press({Key::Enter});
  robot.drag("a1", "c3");
  EXPECT_THAT(notes_of(robot).marks,
              testing::ElementsAre(Mark{MarkKind::Triangle, at("h8")},
                                   Mark{MarkKind::Label, at("i8"), {}, "A"},
                                   Mark{MarkKind::Arrow, at("a1"), at("c3")}));
}

TEST(GameList, OpensForADroppedCollectionAndFilters) {
  Robot robot;
  std::ofstream(robot.folder() / "two.sgf") << "(;PB[First];B[aa])(;PB[Second];B[hh];W[ii])";
  robot.gui().post(ui::event::FileDropped{robot.folder() / "two.sgf"});
  robot.look();
  robot.look();
  EXPECT_TRUE(robot.has("Game 1"));
  robot.type("seco");
  EXPECT_FALSE(robot.has("Game 1"));
  robot.press({Key::Enter});
  EXPECT_EQ(robot.moves(), "h8 i7");
}

TEST(OpenDialog, HasItsPreviewBesideTheFiles) {
  Robot robot;
  robot.press(ctrl('O'));
  const auto& texts = robot.probe().texts;
  const auto hint =
      std::ranges::find(texts, "Pick a file to see its board.", &ui::Probe::Entry::name);
  ASSERT_NE(hint, texts.end());
  EXPECT_GT(hint->rect.min.x, robot.place("File name").center().x);
  EXPECT_LT(hint->rect.max.y, robot.place("File name").min.y);
}

TEST(Menus, OpenAndRunTheirItems) {
  Robot robot;
  robot.click("View");
  robot.click("Light theme");
  EXPECT_TRUE(robot.session().services.settings.light_theme);
  for (const char* control : {"Edit", "Turn or shift", "Mirror left to right"})
    robot.click(control);
  EXPECT_THAT(robot.moves(), testing::StartsWith("h8 f7 i6"));
}

}  // namespace
}  // namespace stonelens::test
