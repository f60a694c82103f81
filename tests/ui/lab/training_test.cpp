#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

void show_menace(Robot& robot) {
  robot.click("Workspace: Lab");
  robot.click("Tuned AI");
  robot.click("Tuned AI: menace");
}

ai::Results games_learned(Robot& robot) {
  return robot.session().lab.training.pupil()->boxes.total();
}

TEST(Training, ShowsWhatAGameChangesAndLearnsItByHand) {
  Robot robot(document_of(kTicTacToe, "2 5 1 3 4 7"));
  show_menace(robot);
  EXPECT_THAT(robot.text(), HasSubstr("It lost, so each bead"));
  EXPECT_TRUE(robot.has("Box 2: 8 → 7"));
  EXPECT_TRUE(robot.has("Box 4: 2 → 1"));
  robot.click("Learn, and play again");
  EXPECT_EQ(robot.session().open.shown_ai()->name, "my-menace");
  EXPECT_THAT(robot.text(), HasSubstr("This position's box: 23 beads"));
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
  robot.click("Draw a bead");
  EXPECT_EQ(robot.session().open.game().moves().size(), 1U);
}

TEST(Training, PlaysACourseThatOneUndoTakesBack) {
  Robot robot(document_of(kTicTacToe, ""));
  show_menace(robot);
  for (const int games : {100, 200}) {
    robot.click("Train");
    robot.finish_searches();
    EXPECT_EQ(games_learned(robot).games(), games);
  }
  EXPECT_TRUE(robot.has("Learning curve"));
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
  EXPECT_EQ(robot.session().open.study().header.recipes.size(), 1U);
  robot.press(ctrl('Z'));
  EXPECT_EQ(games_learned(robot).games(), 100);
}

TEST(Training, AnEmptyBoxEndsAGameOfPlay) {
  Study study = study_of(kTicTacToe, "");
  study.header.recipes = {
      "stonelens-ai 1\nname = dead\nbase = menace\n.../.x./... = 0 0 0 0 0 0 0 0 0"};
  Robot robot{app::Document(study)};
  robot.run({app::start_contest, app::Opponent{"dead"}, Point(1, 1)});
  robot.wait(std::chrono::seconds(1));
  ASSERT_TRUE(robot.session().contest.conclusion());
  EXPECT_EQ(robot.session().contest.conclusion()->how, app::Ending::Resignation);
  EXPECT_EQ(robot.session().open.game().moves().size(), 1U);
}

}  // namespace
}  // namespace stonelens::test
