#include <thread>

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Key;

/// With time enough that no answer depends on the machine's speed.
void analyze(Robot& robot, solver::WinKind kind) {
  robot.run({&app::Proofs::set_options, {.kind = kind, .time = std::chrono::minutes(10)}});
  robot.click("Workspace: Analyze");
  robot.finish_searches();
}

TEST(Analyze, WalksAProofAgainstAnyDefenseAndAddsItToTheStudy) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  analyze(robot, solver::WinKind::Vcf);
  EXPECT_THAT(robot.text(), HasSubstr("Black wins by fours"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Try to defend");
  robot.click("c12");
  EXPECT_TRUE(robot.has("2. c12"));
  EXPECT_EQ(robot.session().analyze.proofs.walk().size(), 3U);
  EXPECT_FALSE(robot.session().open.document().is_modified());
  robot.click("Add to study");
  robot.press({Key::Escape});
  EXPECT_EQ(robot.main_line(), "h8 a1 i8 a15 j8 o1");
  for (const Key key : {Key::Right, Key::PageDown, Key::End}) robot.press({key});
  EXPECT_EQ(robot.session().open.game().outcome().status, Status::BlackWins);
  robot.press(ctrl('Z'));
  EXPECT_EQ(count_moves(robot.session().open.tree()), 6U);
}

TEST(Analyze, MarksTheDefensesAndRefutesTheRest) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8"));
  analyze(robot, solver::WinKind::Vcf);
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("White has no win by fours"), HasSubstr("2 moves stop it")));
  EXPECT_TRUE(robot.has("Holds g8") && robot.has("Holds k8"));
  robot.hover("f8");
  EXPECT_THAT(robot.text(), HasSubstr("f8 loses to k8"));
  robot.click("Attacker: Black, after a pass");
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("Black wins by fours"));
}

TEST(Analyze, NeverShowsAStoppedSearchAsAnAnswer) {
  Robot robot(document_of({Rule::Freestyle, {5, 5}, 4}, "a1"), {1280, 720}, 1, Threads::Many);
  app::Session& session = robot.app().session();
  const auto& search = session.analyze.proofs.perfect();
  session.execute({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
  while (!search.is_at_work()) std::this_thread::yield();
  session.execute(&app::Proofs::stop);
  robot.finish_searches();
  ASSERT_TRUE(search.output() != nullptr && search.was_stopped());
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("Stopped."), HasSubstr("unknown"), Not(HasSubstr("draw"))));
}

TEST(Analyze, ShowsPerfectPlayOnEveryCell) {
  Robot robot(document_of(kTicTacToe, "1 2"));
  analyze(robot, solver::WinKind::Vcf);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("X wins in 5 moves"), HasSubstr("win in 5")));
}

TEST(DecisionFlag, NamesWhatWouldHaveHeld) {
  Robot robot(document_of(kTicTacToe, "1 5 6"));
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("This throws away a draw"));
  robot.press({Key::Left});
  robot.finish_searches();
  EXPECT_THAT(robot.text(), Not(HasSubstr("throws away")));
}

}  // namespace
}  // namespace stonelens::test
