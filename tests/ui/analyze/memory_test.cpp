#include <fstream>

#include <gmock/gmock.h>

#include "app/analyze/assessment.hpp"
#include "store/store.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The memory is read and written by such work, and no search is.
void finish_long_work(Robot& robot) {
  robot.app().session().services.executor.run_until(app::Priority::Long);
  robot.wait(std::chrono::milliseconds(100));
}

void search_all(Robot& robot, solver::WinKind kind = solver::WinKind::Vcf) {
  robot.run({&app::Proofs::set_options, {.kind = kind, .time = std::chrono::minutes(10)}});
  robot.click("Workspace: Analyze");
  robot.finish_searches();
  finish_long_work(robot);
}

/// In a new window on the same folders, with only what needs no search.
app::Assessment remembered(Robot& robot, const RuleSet& rules, std::string_view moves) {
  app::App other(robot.environment(), app::Loaded{document_of(rules, moves)}, app::Clock::now(),
                 app::Workspace::Analyze);
  other.session().services.executor.run_until(app::Priority::Long);
  other.settle();
  return app::assess(other.session().analyze, other.session().open);
}

TEST(MemoryPanel, AnotherWindowHasTheLinesInAnyOrderAndOrientation) {
  const RuleSet rules = usual(Rule::Renju);
  Robot robot(document_of(rules, "h8 h9 j9 e6"));
  search_all(robot);
  const app::Assessment first = app::assess(robot.session().analyze, robot.session().open);
  const app::Assessment again = remembered(robot, rules, "f9 k6 h8 h9");
  ASSERT_EQ(again.candidates.size(), first.candidates.size());
  EXPECT_EQ(again.candidates.at(0).move, kMirrorLeftRight(first.candidates[0].move, rules.size));
  EXPECT_EQ(again.black_rate, first.black_rate);

  robot.play("a1");
  robot.press({ui::Key::Left});
  EXPECT_THAT(robot.text(), HasSubstr("Remembered from Stonelens, depth "));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  for (const char* control : {"Game", "Memory"}) robot.click(control);
  EXPECT_THAT(robot.text(), HasSubstr("1 evaluation, 0 proofs"));
  for (const char* control : {"Clear the memory", "Dialog: Forget all"}) robot.click(control);
  finish_long_work(robot);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("0 evaluations"), Not(HasSubstr("Remembered from"))));
}

TEST(MemoryPanel, ALostPositionIsProvenWithoutASearch) {
  const RuleSet rules = usual(Rule::Freestyle);
  Robot robot(document_of(rules, "h8 a1 i8 a15 j8 o1 k8"));
  search_all(robot);
  const app::Assessment again = remembered(robot, rules, "k8 o1 j8 a15 i8 a1 h8");
  EXPECT_TRUE(again.is_proven);
  EXPECT_EQ(again.black_rate, 1);
}

TEST(MemoryPanel, AWinByThreatsNeedsNoSecondSearch) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 h9 o1 i9 o14"));
  search_all(robot, solver::WinKind::Vct);
  const app::Proofs& proofs = robot.session().analyze.proofs;
  EXPECT_GT(proofs.found_win()->search.effort.nodes, 0U);
  robot.click("Workspace: Explain");
  search_all(robot, solver::WinKind::Vct);
  EXPECT_EQ(proofs.found_win()->search.effort.nodes, 0U);
  EXPECT_THAT(robot.text(), HasSubstr("Black wins by threats"));
}

TEST(MemoryPanel, ImportsClaimsAndExportsThem) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  for (const char* control : {"Workspace: Analyze", "Game", "Memory", "Import a .db"})
    robot.click(control);
  robot.type(data_file("store/rapfi.db").string());
  robot.press({ui::Key::Enter});
  finish_long_work(robot);
  for (const char* control : {"Export a .db", "Dialog: Export"}) robot.click(control);
  finish_long_work(robot);
  EXPECT_TRUE(std::filesystem::exists(robot.folder() / "stonelens.db"));
  robot.click("Dialog: Close");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("imported: Black 65%"),
                                  HasSubstr("imported: claimed to lose in 22")));
  EXPECT_TRUE(robot.has("Imported g8"));
  EXPECT_FALSE(robot.has("Imported h7"));
  EXPECT_FALSE(app::assess(robot.session().analyze, robot.session().open).black_rate);
}

TEST(MemoryPanel, ADamagedStoreIsMentionedOnceAndAnalysisGoesOn) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  std::filesystem::create_directories(robot.environment().state_dir);
  std::ofstream(robot.environment().state_dir / store::kFileName) << std::string(5'000, 'x');
  search_all(robot);
  EXPECT_THAT(robot.notices(), HasSubstr("The memory of positions failed: it is damaged."));
  EXPECT_THAT(robot.text(), HasSubstr("Black wins by fours"));
  robot.run(&app::Notices::clear);
  robot.press({ui::Key::Left});
  search_all(robot);
  EXPECT_EQ(robot.notices(), "");
}

TEST(MemoryPanel, ExpandsUntilItIsStopped) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9 j9 e6"), {1280, 720}, 1, Threads::Many);
  robot.run({&app::Proofs::set_options, {solver::WinKind::Vcf, std::chrono::seconds(30)}});
  for (const char* control : {"Workspace: Analyze", "Game", "Expand from here"})
    robot.click(control);
  const app::Analyze& analyze = robot.session().analyze;
  EXPECT_FALSE(analyze.analyst.is_running());
  robot.app().session().services.executor.run_until(
      app::Priority::Long, [&] { return analyze.expander.positions() >= 3; });
  robot.look();
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Stop expanding");
  finish_long_work(robot);
  EXPECT_THAT(robot.notices(), HasSubstr("Expanded by "));
  EXPECT_TRUE(analyze.analyst.is_running());
}

}  // namespace
}  // namespace stonelens::test
