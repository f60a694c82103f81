#include <gmock/gmock.h>

#include "app/tabs.hpp"
#include "os/files.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using ui::Key;

void open_the_watch(Robot& robot) {
  robot.click("Workspace: Lab");
  robot.click("Tab: Watch a search");
  robot.finish_searches();
}

TEST(WatchedMcts, StepsThroughTheFourPhasesAndRunsOn) {
  Robot robot(document_of(kTicTacToe, "1 5 9 2"));
  open_the_watch(robot);
  robot.click("Search: mcts");
  EXPECT_THAT(robot.text(), HasSubstr("Finish: X plays 8"));
  for (const auto& [phase, line] :
       {std::pair("Select", 2), {"Expand", 4}, {"Simulate", 5}, {"Back up", 6}}) {
    robot.press({Key::Down});
    EXPECT_THAT(robot.text(), HasSubstr(fmt::format("Round 1. {}:", phase)));
    EXPECT_TRUE(robot.has(fmt::format("Code {}: lit", line))) << phase;
  }
  robot.click("Run 100");
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("Round 101. Back up"), HasSubstr("√(ln 101 / visits)")));
  robot.click("Run 1");
  robot.click("Run 10000");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Round 10,102. Back up"), HasSubstr("win rate")));
  EXPECT_TRUE(robot.has("UCT 8"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("b1");
  EXPECT_THAT(robot.text(), HasSubstr("of 5,000"));
}

TEST(WatchedMcts, FollowsTheParametersOfTheLab) {
  Robot robot(document_of(kTicTacToe, "1 5 9 2"));
  open_the_watch(robot);
  robot.click("Search: mcts");
  robot.click("Change the search");
  robot.click("rounds");
  robot.type("300");
  robot.click("exploration");
  robot.type("0.5x");
  EXPECT_THAT(robot.text(), HasSubstr("give a number from 0 to 100"));
  robot.press({Key::Backspace});
  robot.click("rollout");
  robot.click("rollout: tactical");
  EXPECT_THAT(robot.clipped(), IsEmpty());
  EXPECT_THAT(
      robot.session().open.study().header.recipes,
      testing::ElementsAre(HasSubstr("rounds = 300\nexploration = 0.5\nrollout = tactical")));
  const int visits = robot.session().explain.thought()->subject().played()->total();
  robot.click("Tab: Watch a search");
  EXPECT_THAT(robot.text(), AllOf(HasSubstr(fmt::format("{} of 300", visits)),
                                  HasSubstr("c = 0.5, and rollouts take wins")));
}

TEST(WatchedSearch, IsNotTakenForThatOfAnotherTab) {
  Robot robot(document_of(kTicTacToe, "1 5 9 2"));
  open_the_watch(robot);
  const int first = robot.session().lab.watch.serial();
  robot.run(&app::Tabs::open_new);
  robot.run({&app::OpenStudy::set_workspace, app::Workspace::Lab});
  robot.run({&app::Lab::set_tab, app::LabTab::Search});
  ASSERT_TRUE(robot.session().lab.watch.is_active());
  EXPECT_NE(robot.session().lab.watch.serial(), first);
}

TEST(WatchedSearch, EvaluatesByTheWeightsOfTheLab) {
  Robot robot(document_of(kTicTacToe, "1 2 5"));
  open_the_watch(robot);
  robot.click("Change the search");
  EXPECT_THAT(robot.text(), HasSubstr("no weight counts"));
  robot.click("depth");
  robot.type("1");
  robot.click("two defense");
  robot.type("777");
  robot.click("Tab: Watch a search");
  const ai::SearchSettings& settings = robot.session().lab.watch.trace()->result.settings;
  EXPECT_EQ(std::pair(settings.depth, settings.weights.other[1]), std::pair(1, 777));
  EXPECT_THAT(robot.text(), HasSubstr("Change my-alphabeta"));
}

TEST(WatchedSearch, TakesATypedTreeAndExportsIt) {
  Robot robot(document_of(kTicTacToe, "1 4 2 5 3"));
  open_the_watch(robot);
  robot.click("Tree: A typed tree");
  EXPECT_THAT(robot.text(), HasSubstr("max plays B, and the value is 3"));
  EXPECT_TRUE(robot.has("Node E") && robot.has("Node M"));
  robot.click("Next cut-off");
  EXPECT_THAT(robot.text(), HasSubstr("I and J are never read"));
  EXPECT_TRUE(robot.has("Code 8: lit"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.run({&app::SearchWatch::type_tree, "(-1 (7 9"});
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("Column 5: this bracket is never closed"));
  robot.run({&app::SearchWatch::type_tree, "【-1，【7，9】】"});
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("max plays C, and the value is 7"));
  robot.run({app::export_search_tree, robot.folder() / "tree", ".dot", {}});
  robot.finish_searches();
  robot.run({app::export_search_tree, robot.folder() / "tree.svg", ".dot", {}});
  robot.finish_searches();
  EXPECT_THAT(os::read_file(robot.folder() / "tree.dot").value(), HasSubstr("n2 -> n4"));
  EXPECT_THAT(os::read_file(robot.folder() / "tree.svg").value(), HasSubstr(">−1</text>"));
}

TEST(WatchedSearch, GivesTheTreeMoreRoomInPresent) {
  Robot robot(document_of(kTicTacToe, "1 4 2 5 3"));
  open_the_watch(robot);
  robot.click("Tree: A typed tree");
  robot.click("Next cut-off");
  const float usual = robot.place("Node E").height();
  robot.run(&app::Learn::toggle_presentation);
  robot.look();
  robot.click("Next cut-off");
  EXPECT_GE(robot.place("Node E").height(), usual);
  EXPECT_LT(robot.place("Code 8: lit").max.x, robot.place("Next cut-off").min.x);
  EXPECT_FALSE(robot.has("Move scrubber"));
}

TEST(LadderCode, FollowsTheStep) {
  Robot robot(document_of(kTicTacToe, "1 5 9"));
  robot.click("Workspace: Explain");
  robot.click("Code");
  EXPECT_TRUE(robot.has("Code 7: lit"));
  robot.press({Key::Down});
  robot.press({Key::Down});
  EXPECT_TRUE(robot.has("Code 3: lit"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
}

}  // namespace
}  // namespace stonelens::test
