#include <fstream>

#include <gmock/gmock.h>

#include "app/analyze/assessment.hpp"
#include "app/edit/clipboard.hpp"
#include "app/home.hpp"
#include "coach/review_notes.hpp"
#include "study/opening_record.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Key;

/// It crashes when asked for a move.
std::filesystem::path write_flaky_engine(const TestApp& app) {
  const std::filesystem::path mock = STONELENS_MOCK_ENGINE;
  auto path = (app.folder() / "pbrain-flaky").replace_extension(mock.extension());
  std::filesystem::copy_file(mock, path);
  std::ofstream(app.folder() / "arguments") << "first.log MOVE crash";
  return path;
}

TEST(EnginePanel, ShowsLinesAndRefutesAMoveThatIsAskedAbout) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 h7 i8 i7 j8"), {1280, 720}, 1, Threads::Many);
  robot.click("Workspace: Analyze");
  robot.click("VCF");
  robot.finish_searches();
  EXPECT_TRUE(robot.has("Candidate g8") && robot.has("Candidate k8"));
  EXPECT_THAT(robot.text(), HasSubstr("depth "));
  robot.click("a1", ui::MouseButton::Right);
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("a1: loses in 4, proven. Black answers "));
  robot.click("Stop or resume the searches");
  EXPECT_FALSE(robot.session().analyze.analyst.is_running());
  robot.click("Candidate g8");
  EXPECT_THAT(robot.text(), HasSubstr("Paused."));
  EXPECT_EQ(robot.moves(), "h8 h7 i8 i7 j8 g8");
}

TEST(SlowEnginePanel, RanksEveryDistinctFifthMoveAndFindsEvenOnes) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9 h7 h6"), {1280, 720}, 1, Threads::Many);
  const auto lines_for = [&](const char* aim) {
    robot.click("Aim");
    robot.click(aim);
    robot.finish_searches();
    return robot.session().analyze.analyst.output().report.lines;
  };
  robot.click("Workspace: Analyze");
  robot.click("VCF");
  // Rows 8 to 15 of columns a to h stand for all, but for the two stones among them.
  EXPECT_EQ(lines_for("Aim: Fifth moves").size(), 62U);
  EXPECT_THAT(robot.clipped(), IsEmpty());

  robot.play("g8 a1");
  robot.look();
  EXPECT_EQ(robot.session().analyze.analyst.aim(), app::Aim::Best);
  const auto lines = lines_for("Aim: Balance");
  EXPECT_LT(std::abs(lines.at(1).score), lines.front().score);
  const app::Assessment all = app::assess(robot.session().analyze, robot.session().open);
  EXPECT_TRUE(std::ranges::is_sorted(all.candidates, {}, &app::Candidate::imbalance));
  EXPECT_THAT(robot.text(), HasSubstr(robot.session().open.voice()(all.candidates.front().move) +
                                      " would leave the most even game: Black"));
}

TEST(EnginePanel, OpensRenjuOnlyOnTheCenter) {
  Robot robot(document_of(usual(Rule::Renju), ""));
  robot.click("Workspace: Analyze");
  robot.finish_searches();
  const auto all = app::assess(robot.session().analyze, robot.session().open).candidates;
  ASSERT_EQ(all.size(), 1U);
  EXPECT_EQ(all.front().move, at("h8"));
}

TEST(EnginePanel, ShowsAnOfferInItsRowAndItsRateOnTheBoard) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9 j10 g7"));
  robot.click("Workspace: Analyze");
  robot.click("VCF");
  robot.finish_searches();
  robot.press(ctrl('A'));
  const Point best =
      app::assess(robot.session().analyze, robot.session().open).candidates.at(0).move;
  for (const Mark& offer : {offer_label(best, 0), offer_label(at("a1"), 1)})
    robot.run({&app::Editing::toggle_mark, offer});
  robot.look();
  const auto is_on_board = [&](std::string_view label) {
    return std::ranges::any_of(robot.probe().board.elements, [&](const auto& shape) {
      const auto* text = std::get_if<print::Text>(&shape);
      return text != nullptr && text->text == label;
    });
  };
  EXPECT_FALSE(is_on_board("5a"));
  EXPECT_TRUE(is_on_board("5b"));
  EXPECT_THAT(robot.text(), HasSubstr("5a"));
}

TEST(EnginePanel, RestsAfterTheSearchTimeUnlessToldToGoOn) {
  Robot robot(document_of(usual(Rule::Casual), "h8 i9"), {1280, 720}, 1, Threads::Many);
  robot.click("Workspace: Analyze");
  robot.click("VCF");
  robot.finish_searches();
  const std::chrono::seconds time = robot.session().analyze.proofs.options().time;
  robot.wait(time / 2);
  EXPECT_TRUE(robot.session().analyze.analyst.is_running());
  robot.wait(time);
  EXPECT_FALSE(robot.session().is_working());
  EXPECT_THAT(robot.text(), HasSubstr("depth "));
  robot.press(ctrl('A'));
  robot.wait(100 * time);
  EXPECT_TRUE(robot.session().analyze.analyst.is_running());
  robot.click("g9");
  robot.finish_searches();
  robot.wait(time);
  EXPECT_FALSE(robot.session().analyze.analyst.is_running());
  robot.click("Time");
  robot.click("Time: 30 s");
  robot.wait(2 * time);
  EXPECT_TRUE(robot.session().analyze.analyst.is_running());
}

TEST(ReviewPanel, OpensATurningPointAndKeepsItAsANoteAndAPuzzle) {
  Robot robot(document_of(kTicTacToe, "1 5 9 3 7 4 8"));
  robot.press({ui::key_for('R'), true, true});
  robot.finish_searches();
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("Decided at move 4, O's 3. X: no fault found. O: 1 blunder."),
                    HasSubstr("threw away a draw; ")));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Review graph");
  EXPECT_EQ(robot.session().open.game().moves().size(), 4U);
  robot.click("Add notes");
  EXPECT_THAT(robot.text(), HasSubstr("Proven: Move 4"));
  robot.click("Turning point 4");
  EXPECT_EQ(robot.session().open.game().moves().size(), 3U);
  robot.click("Learn from your mistakes");
  robot.click("b3");
  EXPECT_EQ(robot.session().learn.quiz.phase(), app::Quiz::Phase::Solved);
}

TEST(ReviewPanel, ForgetsAReviewWhoseMovesAreGone) {
  Robot robot(document_of(kTicTacToe, "1 5 9 3"));
  robot.press({ui::key_for('R'), true, true});
  robot.finish_searches();
  ASSERT_TRUE(robot.has("Review graph"));
  robot.press({Key::Delete});
  EXPECT_FALSE(robot.has("Review graph"));
}

TEST(ReviewPanel, StartsOnAPastedGameAndComesBackAfterAKill) {
  TestApp app;
  app.run({app::show_empty_board, app::Workspace::Analyze, kTicTacToe});
  app.run({app::paste, "b2 b3 a3 c1 a1 a2 c3"});
  app.app().finish_searches();
  const auto decisive_move = [&] {
    const coach::ReviewedMove* move = app.session().analyze.review.result()->decisive();
    return move == nullptr ? 0 : move->number;
  };
  ASSERT_EQ(decisive_move(), 2);
  // Outside Analyze nothing would review it again.
  app.run({&app::OpenStudy::set_workspace, app::Workspace::Explain});
  const std::string summary = coach::summary_of(*app.session().analyze.review.result());
  app.restart();
  ASSERT_EQ(decisive_move(), 2);
  EXPECT_EQ(coach::summary_of(*app.session().analyze.review.result()), summary);
}

TEST(OtherEngines, ThatCrashAreReportedAndStartedAgainOnTheSamePosition) {
  Robot robot(document_of(usual(Rule::Renju), ""));
  const auto program = write_flaky_engine(robot);
  robot.run({&app::Analyst::add_engine, program});
  robot.press(ctrl('N'));
  robot.click("White");
  robot.click("White: flaky");
  robot.click("Dialog: Start");
  robot.click("h8");
  robot.finish_searches();
  EXPECT_THAT(robot.notices(), HasSubstr("No move came"));
  EXPECT_EQ(robot.moves(), "h8");
  std::ofstream(robot.folder() / "arguments") << "second.log";
  robot.press({Key::Space});
  robot.finish_searches();
  EXPECT_EQ(robot.moves(), "h8 a15");
  EXPECT_THAT(file_bytes(robot.folder() / "second.log"),
              AllOf(HasSubstr("START 15"), HasSubstr("INFO rule 4"), HasSubstr("7,7")));
}

TEST(OtherEngines, AreNeverNamedInAStudy) {
  Robot robot;
  const auto program = write_flaky_engine(robot);
  robot.run({&app::Analyst::add_engine, program});
  robot.run({app::new_game, {.rules = usual(Rule::Renju)}, {"", program}});
  robot.run({&app::Files::save_to, robot.folder() / "game.sgf"});
  EXPECT_THAT(file_bytes(robot.folder() / "game.sgf"), Not(HasSubstr("flaky")));
  robot.run({&app::Files::load, {robot.folder() / "game.sgf"}});
  EXPECT_FALSE(robot.session().play.is_ai(Side::White));
}

TEST(OtherEngines, MustBePrograms) {
  Robot robot;
  robot.run({&app::Analyst::add_engine, source_dir() / "README.md"});
  EXPECT_THAT(robot.notices(), HasSubstr("is not a program"));
  EXPECT_THAT(robot.session().services.settings.engines, IsEmpty());
}

}  // namespace
}  // namespace stonelens::test
