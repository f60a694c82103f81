#include "app/home.hpp"

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using app::Workspace;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Home, LeadsToEachWorkspaceWithoutAQuestion) {
  Robot robot;
  for (const auto& [card, workspace] :
       {std::pair("Watch an AI at tic-tac-toe", Workspace::Explain),
        std::pair("Watch an AI at five in a row", Workspace::Explain),
        std::pair("Review a game", Workspace::Analyze), std::pair("Play a game", Workspace::Play),
        std::pair("Take the course", Workspace::Learn)}) {
    robot.click("Workspace: Home");
    EXPECT_THAT(robot.clipped(), IsEmpty());
    robot.click(card);
    EXPECT_EQ(robot.session().open.workspace(), workspace) << card;
    EXPECT_THAT(robot.clipped(), IsEmpty()) << card;
  }
}

TEST(Home, ListsTheRecentFiles) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9"));
  robot.run({&app::Files::save_to, robot.folder() / "mine.sgf"});
  robot.click("Switch: Tic-tac-toe");
  robot.click("Workspace: Home");
  robot.click("Recent mine.sgf");
  EXPECT_EQ(robot.main_line(), "h8 h9");
  EXPECT_EQ(robot.session().open.workspace(), Workspace::Analyze);
}

TEST(Home, HasASampleGameThatWasPlayedToItsEnd) {
  const Study study = app::sample_study(app::Sample::WholeGame);
  EXPECT_EQ(game_at(study, study.tree.line_end(NodeId::Root)).outcome().status, Status::BlackWins);
}

TEST(GameSwitch, KeepsTheStonesBetweenGomokuAndRenjuAndAsksBeforeANoteIsLost) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9"));
  const auto rule = [&] { return robot.session().open.position().rules.rule; };
  robot.click("Switch: Gomoku");
  EXPECT_EQ(rule(), Rule::Freestyle);
  EXPECT_EQ(robot.moves(), "h8 h9");
  robot.run({&app::Editing::set_comment, "mine"});
  robot.click("Switch: Tic-tac-toe");
  EXPECT_EQ(robot.moves(), "h8 h9");
  robot.run({&app::Files::answer, app::Answer::No});
  EXPECT_EQ(robot.session().open.position().rules, kTicTacToe);
}

TEST(Stepping, ShowsTheAnswerOnlyAtTheLastStep) {
  Robot robot(app::Document(app::sample_study(app::Sample::TicTacToe)));
  const app::Thought& thought = *robot.session().explain.thought();
  for (std::size_t step = 0; step < thought.steps.size(); ++step) {
    robot.press({ui::Key::Down});
    ASSERT_EQ(robot.session().explain.stepper.step(), step);
    const bool is_last = step + 1 == thought.steps.size();
    EXPECT_EQ(robot.session().explain.known().move, is_last) << step;
    if (!is_last) {
      EXPECT_THAT(robot.text(), testing::Not(HasSubstr(thought.summary.text))) << step;
    }
  }
}

TEST(Present, RevealsBeforeItPlays) {
  for (const char* black : {"", "ladder"}) {
    Study study = app::sample_study(app::Sample::TicTacToe);
    study.header.players.black = black;
    Robot robot{app::Document(std::move(study))};
    robot.press({ui::key_for('P'), true, true});
    const std::string before = robot.moves();
    const std::string answer = robot.session().explain.thought()->summary.text;
    EXPECT_THAT(robot.text(), testing::Not(HasSubstr(answer)));
    robot.press({ui::Key::Space});
    EXPECT_THAT(robot.text(), HasSubstr(answer));
    EXPECT_THAT(robot.clipped(), IsEmpty());
    EXPECT_EQ(robot.moves(), before);
    robot.press({ui::Key::Space});
    EXPECT_EQ(robot.session().open.game().moves().size(), 4U);
    robot.press({ui::Key::Escape});
    EXPECT_FALSE(robot.session().learn.is_presenting());
  }
}

}  // namespace
}  // namespace stonelens::test
