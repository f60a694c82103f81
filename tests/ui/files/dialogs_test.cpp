#include <gmock/gmock.h>

#include "app/edit/clipboard.hpp"
#include "support/cases.hpp"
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

TEST(ExportDialog, OffersAnEncodingWhereTheFormatDeclaresNone) {
  Robot robot(document_of(RuleSet{}, "h8"));
  robot.run({&app::Editing::set_comment, "Ход"});
  robot.press({ui::key_for('E'), true, true});
  EXPECT_FALSE(robot.has("Encoding"));
  robot.type("out.lib");
  EXPECT_THAT(robot.text(), testing::HasSubstr("The text is in UTF-8"));
  for (const char* control : {"Encoding", "Encoding: Windows-1251", "Dialog: Export"})
    robot.click(control);
  EXPECT_THAT(file_bytes(robot.environment().start_dir / "out.lib"),
              testing::HasSubstr("\xD5\xEE\xE4"));
}

TEST(Opening, OneClickMakesALibraryRenjuAndTheNextOneToo) {
  Robot robot;
  const app::FileToOpen library = {data_file("formats") / "game.lib"};
  robot.run({&app::Files::load, library});
  robot.look();
  EXPECT_EQ(robot.session().open.position().rules.rule, Rule::Freestyle);
  robot.click("Switch: Renju");
  EXPECT_EQ(robot.session().open.position().rules.rule, Rule::Renju);
  robot.run({&app::Files::load, library});
  robot.run({&app::Files::answer, app::Answer::No});
  EXPECT_FALSE(robot.session().open.document().is_modified());
  EXPECT_EQ(robot.session().open.position().rules.rule, Rule::Renju);
}

TEST(Opening, APastedPuzzleIsAskedAndAPastedPositionJoinsTheStudy) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.run({app::paste, "https://www.gomocalc.com/#/h8i9"});
  EXPECT_EQ(robot.moves(), "h8 i9");
  robot.run({app::paste, "lfz084.github.io/renju/puzzle.html#&G8H8I8&A1&15&0&1&2&32&0&1&&"});
  robot.run({&app::Files::answer, app::Answer::No});
  ASSERT_NE(robot.session().open.page(), nullptr);
  EXPECT_EQ(robot.session().open.page()->task.kind, TaskKind::Win);
}

}  // namespace

}  // namespace stonelens::test
