#include <thread>

#include <gmock/gmock.h>

#include "app/analyze/assessment.hpp"
#include "app/files/exports.hpp"
#include "coach/proof_study.hpp"
#include "formats/formats.hpp"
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

app::Assessment assessment(const Robot& robot) {
  return app::assess(robot.session().analyze, robot.session().open);
}

std::string first_candidate(const Robot& robot) {
  return robot.session().open.voice()(assessment(robot).candidates.at(0).move);
}

TEST(Analyze, WalksAProofAgainstAnyDefenseAndAddsItToTheStudy) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  analyze(robot, solver::WinKind::Vcf);
  EXPECT_THAT(robot.text(), HasSubstr("Black wins by fours"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Proof " + first_candidate(robot));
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
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Every move that stops it loses in another way."),
                                  HasSubstr("stops the threat, but loses in ")));
  EXPECT_TRUE(robot.has("Candidate g8") && robot.has("Candidate k8") && robot.has("Refuted"));
  robot.click("f8", ui::MouseButton::Right);
  robot.finish_searches();
  robot.click("Proof f8");
  EXPECT_THAT(robot.text(), HasSubstr("f8 loses to k8"));
}

TEST(SlowAnalyze, HandsTheEnginesClaimToTheProverAndExportsThatProof) {
  Robot robot(document_of(usual(Rule::Renju), "h8 i7 j10 g7 h7 h6 j8 f8 i5 g6 j9"));
  analyze(robot, solver::WinKind::Vcf);
  app::Proofs& proofs = robot.app().session().analyze.proofs;
  ASSERT_EQ(proofs.proof(), nullptr);
  proofs.follow(std::vector<engine::Line>{{.moves = {at("j7")}, .score = engine::Line::kWin - 29}});
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("White wins by force, starting with "));
  robot.run({&app::Files::save_to, robot.folder() / "game"});
  robot.run({app::export_printout, app::Printout::Proof, robot.folder() / "game"});
  robot.finish_searches();
  const Study saved =
      formats::read(file_bytes(robot.folder() / "game-proof.sgf")).value().games.at(0);
  EXPECT_FALSE(verify(coach::proof_in(saved).value()));
}

TEST(Analyze, GivesEachMoveOneVerdictAndBlacksShareOnEitherTurn) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1 k8"));
  analyze(robot, solver::WinKind::Vcf);
  for (int turn = 0; turn < 2; ++turn) {
    const app::Assessment all = assessment(robot);
    EXPECT_TRUE(all.is_proven);
    EXPECT_EQ(all.black_rate, 1);
    std::vector<Point> judged = all.refuted;
    for (const app::Candidate& candidate : all.candidates) {
      EXPECT_FALSE(candidate.proven && candidate.estimate);
      EXPECT_EQ(std::ranges::count(judged, candidate.move), 0);
      judged.push_back(candidate.move);
    }
    EXPECT_THAT(robot.text(), HasSubstr("Black wins\n"));
    robot.press({Key::Left});
    robot.finish_searches();
  }
}

TEST(Analyze, TurnsTheViewAndLeavesTheStudy) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  analyze(robot, solver::WinKind::Vcf);
  const auto place = [&](const char* point) {
    return std::pair(robot.place(point).min.x, robot.place(point).min.y);
  };
  const auto [top_left, top_right] = std::pair(place("a15"), place("o15"));
  robot.press({.key = Key::Up, .shift = true});
  EXPECT_EQ(place("a1"), top_left);
  robot.press({.key = Key::Down, .shift = true});
  EXPECT_EQ(place("a1"), top_right);
  EXPECT_FALSE(robot.session().open.document().is_modified());
  robot.click("c2");
  EXPECT_EQ(robot.moves(), "h8 c2");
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
              AllOf(HasSubstr("Stopped."), HasSubstr("unknown"), Not(HasSubstr(", proven"))));
}

TEST(Analyze, ShowsPerfectPlayOnEveryCell) {
  Robot robot(document_of(kTicTacToe, "1 2"));
  analyze(robot, solver::WinKind::Vcf);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("X wins in 5 moves"), HasSubstr("wins in 5, proven")));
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
