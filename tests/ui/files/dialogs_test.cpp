#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

TEST(RecoverDialog, DiscardsOnlyOnASecondClick) {
  Robot robot;
  for (const char* note : {"one", "two"}) {
    app::App killed(robot.environment(), app::Loaded{document_of(kTicTacToe, "5")});
    killed.session().execute({&app::Editing::set_comment, note});
  }
  for (const char* control : {"File", "Recover", "Dialog: Discard"}) robot.click(control);
  EXPECT_EQ(app::find_leftovers(robot.environment()).size(), 2U);
  robot.click("Dialog: Discard for good");
  EXPECT_EQ(app::find_leftovers(robot.environment()).size(), 1U);

  robot.click("Leftover 1");
  robot.click("Dialog: Recover");
  EXPECT_EQ(robot.moves(), "b2");
}

TEST(SaveDialog, ATypedNameReplacesTheSuggestedOneAfterAnExport) {
  Robot robot;
  for (const auto& [letter, name] : {std::pair('E', "out.psq"), std::pair('S', "mine")}) {
    robot.press({ui::key_for(letter), true, true});
    robot.type(name);
    robot.press({ui::Key::Enter});
  }
  EXPECT_EQ(robot.session().open.document().title(), "mine.sgf");
}

}  // namespace

}  // namespace stonelens::test
