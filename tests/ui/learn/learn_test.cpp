#include <gmock/gmock.h>

#include "app/files/exports.hpp"
#include "explain/decision/why_not.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using Phase = app::Quiz::Phase;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Key;

TEST(Learn, ATeacherWritesALessonThatALearnerSolves) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  robot.click("Workspace: Learn");
  robot.click("Tab: Write");
  robot.click("Add a page");
  robot.click("Page text");
  robot.type("<b>%s ##three");
  robot.click("Task");
  robot.click("Task: Find a point that I choose");
  robot.click("g8");
  robot.click("Add a page");
  robot.click("Task");
  robot.click("Task: Find the win");
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.run({&app::Files::save_to, robot.folder() / "lesson.sgf"});
  robot.run({app::export_printout, app::Printout::Handout, robot.folder() / "handout"});
  EXPECT_THAT(file_bytes(robot.folder() / "handout.html"), HasSubstr("&lt;b&gt;%s ##three"));

  robot.run({&app::Files::load, {robot.folder() / "lesson.sgf"}});
  robot.look();
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("<b>%s ##three"), HasSubstr("page 1 / 2")));
  robot.click("k8");
  EXPECT_EQ(robot.session().learn.quiz.phase(), Phase::Wrong);
  robot.click("g8");
  EXPECT_EQ(robot.session().learn.quiz.phase(), Phase::Solved);

  robot.run({&app::Files::load, {robot.folder() / "lesson.sgf"}});
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("page 2 / 2"));
  robot.click("k8");
  ASSERT_FALSE(robot.session().learn.quiz.played().empty());
  if (robot.session().learn.quiz.is_open())
    robot.click(robot.session().learn.quiz.played().back().point == at("g8") ? "l8" : "g8");
  EXPECT_EQ(robot.session().learn.quiz.phase(), Phase::Solved);
  EXPECT_FALSE(robot.session().open.document().is_modified());
}

TEST(Learn, RemembersProgressThroughTheCourse) {
  TestApp app;
  app.run({&app::OpenStudy::set_workspace, app::Workspace::Learn});
  ASSERT_GE(app.session().learn.course()->lessons.size(), 10U);
  const app::CourseEntry lesson = app.session().learn.course()->lessons.front();
  app.run({&app::Files::load, {lesson.path}});
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    app.run({&app::Learn::go_to_page, page});
    if (!app.session().learn.quiz.is_open()) continue;
    const coach::Solution answer = coach::solution(*app.session().learn.quiz.exercise(), {}, {});
    app.run({&app::Quiz::guess, answer.word ? *answer.word : answer.right.front()});
  }
  app.restart();
  EXPECT_EQ(lesson.title, "How to play");
  EXPECT_THAT(app.session().learn.results(lesson), testing::Each(PageResult::FirstTry));
}

TEST(Predict, HidesEveryAnswerUntilItIsGuessedOrRevealed) {
  Robot robot(document_of(kTicTacToe, "1 5 2"));
  robot.press(ctrl('B'));
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("PREDICT"), Not(HasSubstr("DECISION"))));
  EXPECT_FALSE(robot.session().overlays().scores);
  robot.type("4");
  EXPECT_EQ(robot.session().learn.quiz.phase(), Phase::Wrong);
  robot.click("Predict: Branch");
  robot.click("Guess defend");
  EXPECT_THAT(robot.text(), HasSubstr("DECISION"));
  robot.press({Key::Space});
  EXPECT_EQ(robot.session().open.game().moves().size(), 4U);
  EXPECT_THAT(robot.text(), Not(HasSubstr("DECISION")));
  robot.press({Key::Space});
  EXPECT_EQ(robot.session().learn.quiz.phase(), Phase::Revealed);
}

TEST(Present, AnswersWhyNotInItsSentence) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 i9 j8"));
  robot.run(&app::Learn::toggle_presentation);
  robot.look();
  robot.click("c3", ui::MouseButton::Right);
  const auto answer = explain::why_not(robot.session().explain.thought()->subject(), at("c3"));
  EXPECT_THAT(robot.text(), HasSubstr(answer.verdict.text));
  EXPECT_THAT(robot.text(), HasSubstr("Why not c3?"));
  robot.click("Presented");
  robot.click("Presented: Scores");
  EXPECT_THAT(robot.text(), testing::Not(HasSubstr("Why not c3?")));
}

TEST(Present, LeavesEditReachesEachTabOfTheLabAndCanAlwaysBeLeft) {
  Robot robot;
  robot.click("Mode: Edit");
  robot.press({ui::key_for('P'), true, true});
  EXPECT_EQ(robot.session().open.mode(), app::Mode::Play);
  robot.click("Workspace: Lab");
  EXPECT_THAT(robot.clipped(), testing::IsEmpty());
  robot.click("Tab: Tournament");
  EXPECT_TRUE(robot.has("Add an AI"));
  robot.click("Workspace: Play");
  robot.click("Leave Present");
  EXPECT_FALSE(robot.session().learn.is_presenting());
}

TEST(Export, WritesPicturesAndScores) {
  Robot robot(document_of(usual(Rule::Renju), "h8 i9"));
  for (const auto printout : {app::Printout::Svg, app::Printout::Csv})
    robot.run({app::export_printout, printout, robot.folder() / "out"});
  EXPECT_THAT(file_bytes(robot.folder() / "out.svg"), HasSubstr("<svg"));
  EXPECT_THAT(file_bytes(robot.folder() / "out.csv"), HasSubstr("g8"));
  robot.run({app::export_printout, app::Printout::Svg, robot.folder() / "missing" / "out"});
  EXPECT_THAT(robot.notices(), HasSubstr("Could not write"));
}

TEST(Keyboard, ReachesAndPressesAnyControlOfThePanels) {
  Robot robot(document_of(kTicTacToe, "1 5 9"));
  robot.press({ui::key_for('4'), true});
  const ui::Rect wanted = robot.place("Rung special");
  for (int presses = 0; presses < 60 && !wanted.contains(ImGui::GetMousePos()); ++presses)
    robot.press({Key::Tab});
  robot.press({Key::Up});
  robot.press({Key::Down});
  robot.press({Key::Enter});
  ASSERT_NE(robot.session().open.shown_ai()->decide.recipe(), nullptr);
  EXPECT_THAT(robot.session().open.shown_ai()->decide.recipe()->rungs,
              testing::Contains(ai::RungSwitch{ai::Rung::OppositeCorners, false}));
  robot.press({Key::Escape});
  robot.press({Key::Left});
  EXPECT_EQ(robot.session().open.game().moves().size(), 2U);
}

}  // namespace
}  // namespace stonelens::test
