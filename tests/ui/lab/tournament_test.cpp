#include <gmock/gmock.h>

#include "os/python.hpp"
#include "support/bots.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(LabTournament, ThirtyPlayersFitAndEachGameIsAClickAway) {
  Robot robot(document_of(kTicTacToe, ""));
  const TempFolder folder;
  for (int student = 1; student < 30; ++student)
    hand_in(folder / fmt::format("s{}.ai", student),
            fmt::format("stonelens-ai 1\nname = my-ladder\nbase = ladder\n{}",
                        student % 2 == 0 ? "block = off" : ""));
  hand_in(folder / "README", "hello");
  robot.click("Workspace: Lab");
  robot.click("Tab: Tournament");
  EXPECT_THAT(robot.text(), HasSubstr("your rights"));
  robot.click("Add an AI");
  robot.click("Add an AI: random");
  robot.run({&app::Tournament::add_place, folder.path()});
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("30 players"));
  robot.click("Tournament");
  robot.finish_searches();
  EXPECT_THAT(robot.clipped(), IsEmpty());

  const auto& rounds = robot.session().lab.tournament.rounds();
  const auto name_at = [&](std::size_t row) {
    return rounds.input()->entrants[rounds.output()->ranking[row].entrant].name;
  };
  const auto black = [&] {
    return robot.session().open.study().header.info[InfoField::BlackPlayer];
  };
  robot.click("Pairing 30 1");
  EXPECT_TRUE(robot.session().open.is_over());
  EXPECT_EQ(black(), name_at(29));
  robot.click("Pairing game 2");
  EXPECT_EQ(black(), name_at(0));
  EXPECT_EQ(robot.session().open.ai_for(Side::Black)->name, name_at(0));
  EXPECT_EQ(robot.session().open.ai_for(Side::White)->name, name_at(29));
  EXPECT_FALSE(robot.session().play.is_ai(Side::Black) || robot.session().play.is_ai(Side::White));

  robot.run({app::export_tournament, folder / "table"});
  robot.finish_searches();
  EXPECT_THAT(file_bytes(folder / "table.csv"), HasSubstr("\r\n1," + name_at(0) + ","));
}

TEST(BotInTheWindow, IsExplainedFollowsItsFileAndIsNeverStartedByAStudy) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  Robot robot(document_of(kTicTacToe, "1 5 2"));
  const TempFolder folder;
  const auto file = hand_in(folder / "bot.py", starter_with("pass"));
  robot.run({&app::Bots::add, file});
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("O plays 3. Attack"));
  EXPECT_FALSE(robot.session().open.document().is_modified());

  hand_in(file, starter_with("1 / 0"));
  robot.wait(std::chrono::milliseconds(1));
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("No move came"), HasSubstr("Traceback")));
  robot.press({ui::Key::Space});
  EXPECT_EQ(robot.session().open.game().moves().size(), 3U);

  robot.click("AI");
  robot.click("AI: ladder");
  EXPECT_THAT(robot.text(), Not(HasSubstr("Traceback")));
  robot.click("AI");
  robot.click("AI: bot.py");
  EXPECT_EQ(robot.session().open.shown_ai()->name, "bot.py");

  const Header names_it = {.rules = kTicTacToe, .ai = "bot.py", .players = {"bot.py", "bot.py"}};
  robot.run({&app::Files::show, {app::Document(Study{.header = names_it})}});
  EXPECT_EQ(robot.session().open.study().header.ai, "bot.py");
  EXPECT_EQ(robot.session().open.shown_ai()->decide.outsider(), nullptr);
}

}  // namespace
}  // namespace stonelens::test
