#include <gmock/gmock.h>

#include "app/files/exports.hpp"
#include "explain/search/proof_words.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Key;

TEST(Lab, AuditsTheLadderAndOpensALossWhereItWentWrong) {
  Robot robot(document_of(kTicTacToe, "1 2"));
  robot.click("Workspace: Lab");
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("760 games: 556 won, 184 drawn, 20 lost"));
  EXPECT_THAT(robot.clipped(), IsEmpty());
  robot.click("Lost game 1");
  EXPECT_THAT(robot.text(), HasSubstr("O to move"));
  robot.press({Key::End});
  EXPECT_EQ(robot.session().open.game().outcome().status, Status::BlackWins);
}

TEST(Lab, ComparesAnAuditOnlyWithOneOfTheSameAi) {
  Robot robot(document_of(kTicTacToe, "1 2"));
  robot.click("Workspace: Lab");
  robot.finish_searches();
  ASSERT_THAT(robot.text(), HasSubstr("ladder can be beaten"));
  robot.click("Tuned AI");
  robot.click("Tuned AI: menace");
  EXPECT_THAT(robot.text(), Not(HasSubstr("ladder can be beaten")));
}

TEST(Lab, ShowsTheLossThatTheSpecialRungPrevents) {
  Robot robot(document_of(kTicTacToe, "1 5 9"), {1920, 1080});
  robot.click("Workspace: Lab");
  robot.click("Rung special");
  EXPECT_EQ(robot.session().open.shown_ai()->name, "my-ladder");
  EXPECT_THAT(robot.text(), HasSubstr("What changed"));
  robot.finish_searches();
  const auto lists = [](const std::string& line) {
    return testing::ContainsRegex(line + " .*wrong at move 4");
  };
  EXPECT_THAT(robot.text(),
              testing::AnyOf(lists("1 5 9"), lists("9 5 1"), lists("3 5 7"), lists("7 5 3")));
  // The unsaved AI stays, and the game joins its study.
  robot.click("Lost game 1");
  EXPECT_EQ(robot.session().open.shown_ai()->name, "my-ladder");
  EXPECT_EQ(robot.session().open.game().moves().size(), 3U);
}

TEST(Lab, FollowsAWeightRefusesNonsenseAndKeepsTheAi) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15"));
  robot.click("Workspace: Lab");
  const ai::Recipe usual_weights = ai::default_recipe("scorer").value();
  const auto three = std::ranges::find(usual_weights.weights, 1000, &ai::Weight::value);
  const auto attack = [&] {
    return robot.session().explain.thought()->decision.cell(at("j8"))->attack();
  };
  ASSERT_EQ(attack(), 1000);
  robot.click(three->key + " attack");
  robot.type("77");
  EXPECT_EQ(attack(), 77);
  robot.type("x");
  EXPECT_THAT(robot.text(), HasSubstr("a weight is a whole number"));
  EXPECT_EQ(attack(), 1000);
  robot.press({Key::Backspace});
  robot.press({Key::Enter});
  robot.press(ctrl('Z'));
  EXPECT_EQ(attack(), 1000);
  robot.press(ctrl('Y'));
  EXPECT_EQ(attack(), 77);

  robot.run({app::export_printout, app::Printout::Recipe, robot.folder() / "mine"});
  robot.run({&app::Files::save_to, robot.folder() / "tuned.sgf"});
  robot.run(&app::Recipes::remove);
  EXPECT_EQ(attack(), 1000);
  robot.run({&app::Recipes::load, robot.folder() / "mine.txt"});
  EXPECT_EQ(attack(), 77);
  robot.run({&app::Files::load, {robot.folder() / "tuned.sgf"}});
  robot.run({&app::Files::answer, app::Answer::No});
  EXPECT_EQ(attack(), 77);
}

TEST(Lab, PlaysAMatchAndOpensAGame) {
  Robot robot(document_of(kTicTacToe, ""), {1920, 1080});
  robot.click("Workspace: Lab");
  robot.click("MATCH");
  robot.click("Match");
  robot.finish_searches();
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("ladder scores "), HasSubstr("Elo (95%: ")));
  robot.click("Match game 2");
  EXPECT_TRUE(robot.session().open.is_over());
}

TEST(SearchTree, StepsToACutOffAndGraysWhatItPrunes) {
  Robot robot(document_of(kTicTacToe, "1 5 9 2"));
  robot.click("Workspace: Lab");
  robot.click("Tab: Watch a search");
  robot.finish_searches();
  robot.press({Key::Down});
  EXPECT_EQ(robot.session().stepper().step(), 0);
  EXPECT_THAT(robot.text(), Not(HasSubstr("pruned")));
  robot.click("Next cut-off");
  const ai::SearchTrace& trace = *robot.session().lab.watch.trace();
  EXPECT_EQ(trace.events[*robot.session().stepper().step()].kind, ai::EventKind::CutOff);
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("≥"), HasSubstr("pruned")));
  EXPECT_THAT(robot.clipped(), IsEmpty());

  robot.click("First step");
  for (int round = 0; round < 4; ++round) {
    robot.click("Predict a cut-off");
    robot.click("Cut-off: Yes");
    const bool was_cut =
        trace.events[*robot.session().stepper().step()].kind == ai::EventKind::CutOff;
    EXPECT_THAT(robot.text(), HasSubstr(was_cut ? "Right. " : "Not so. "));
  }
}

TEST(SearchTree, KeepsTheWayFromTheRootInViewAmongManyMoves) {
  Robot robot(document_of(usual(Rule::Renju), "h8 i9 g7"));
  robot.click("Workspace: Lab");
  robot.click("Tab: Watch a search");
  robot.finish_searches();
  const ai::SearchTrace& trace = *robot.session().lab.watch.trace();
  const auto name_of = [&](ai::NodeIndex node) {
    return "Node " + explain::line_in_words(trace.line_to(node), robot.session().open.voice());
  };
  for (int step = 0; step < 12; ++step) {
    robot.press({Key::Down});
    for (ai::NodeIndex node = trace.events[step].node; node != ai::kNoNode;
         node = trace.nodes[node].parent)
      EXPECT_TRUE(robot.has(name_of(node))) << "step " << step << ": " << name_of(node);
  }
  const std::string last_move = name_of(trace.nodes[ai::kRootNode].children().back());
  EXPECT_FALSE(robot.has(last_move));
  robot.click("Fit");
  EXPECT_TRUE(robot.has(last_move));
}

TEST(SlowSearchTree, FoldsTheWholeOfMinimax) {
  Robot robot(document_of(kTicTacToe, ""));
  robot.click("Workspace: Lab");
  robot.click("Tab: Watch a search");
  robot.click("Search: minimax");
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("minimax 549,946"));
  EXPECT_FALSE(robot.has("Node 5 4"));
  robot.click("Node 5");
  EXPECT_TRUE(robot.has("Node 5 4"));
  robot.click("Node 5");
  EXPECT_FALSE(robot.has("Node 5 4"));
}

}  // namespace
}  // namespace stonelens::test
