#include <fstream>

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// White answers h8 with h9, or aside with i9. Then i9 is met by g7, j10 by i9, and h7 by nothing.
void open_repertoire(Robot& robot) {
  const auto path = robot.folder() / "white.sgf";
  std::ofstream(path) << "(;GM[4]SZ[15]RU[Renju];B[hh](;W[hg](;B[ig]C[Block at g7.];W[gi];B[aa])"
                         "(;B[jf];W[ig]C[The point.])(;B[hi]))(;W[ig];B[jj];W[kk]))";
  robot.run({&app::Files::load, {path}});
  robot.look();
}

void reply_in_drill(Robot& robot, const char* point) {
  robot.wait(std::chrono::seconds(1));
  robot.click(point);
}

TEST(DrillPanel, PlaysEachLineAndBringsBackTheOneThatWasMissed) {
  Robot robot;
  open_repertoire(robot);
  for (const char* control : {"Game", "Drill this study as White"}) robot.click(control);
  reply_in_drill(robot, "i9");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("side variation"), HasSubstr("0 of 2 lines")));
  // A mirror image of the study's move is as good.
  robot.click("g8");
  robot.wait(std::chrono::seconds(1));
  EXPECT_EQ(robot.moves(), "h8 h9 i9");
  EXPECT_THAT(robot.text(), Not(HasSubstr("g7.")));
  robot.click("a2");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Your study has g7"), HasSubstr("Block at g7.")));
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
  robot.click("g7");

  for (const char* answer : {"i9", "g7"}) {
    EXPECT_THAT(robot.text(),
                testing::AnyOf(HasSubstr("Right, to the end."), HasSubstr("come back")));
    robot.click("Next line");
    reply_in_drill(robot, "h9");
    reply_in_drill(robot, answer);
  }
  EXPECT_FALSE(robot.has("Next line"));
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("You know every line."), HasSubstr("missed 1 move.")));
  robot.click("Back to the study");
  EXPECT_FALSE(robot.session().open.document().is_modified());
}

TEST(DrillPanel, StartsTheNextDrillWithWhatWasMissed) {
  Robot robot;
  open_repertoire(robot);
  robot.run({&app::Drill::begin, Side::White});
  for (const char* control : {"h9", "g7", "Next line", "h9", "a2"}) reply_in_drill(robot, control);

  app::Settings& settings = robot.app().session().services.settings;
  settings = app::parse_settings(app::to_json(settings)).value();
  robot.click("Back to the study");
  robot.run({&app::Drill::begin, Side::White});
  reply_in_drill(robot, "h9");
  reply_in_drill(robot, "i9");
  EXPECT_EQ(robot.moves(), "h8 h9 j10 i9");
  EXPECT_THAT(settings.missed_lines.begin()->second, testing::IsEmpty());
}

TEST(TabStrip, AppearsWithTheSecondStudyAndShowsEach) {
  Robot robot;
  open_repertoire(robot);
  EXPECT_FALSE(robot.has("Study 1"));
  robot.press({ui::key_for('N'), true, true});
  EXPECT_EQ(robot.session().open.workspace(), app::Workspace::Home);
  EXPECT_EQ(robot.session().open.position().rules.rule, Rule::Renju);
  robot.click("Study 1");
  EXPECT_EQ(robot.session().open.document().title(), "white.sgf");
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
  robot.press({ui::Key::PageDown, true});
  robot.click("Close study 2");
  EXPECT_FALSE(robot.has("Study 1"));
  EXPECT_EQ(robot.session().open.document().title(), "white.sgf");
}

}  // namespace
}  // namespace stonelens::test
