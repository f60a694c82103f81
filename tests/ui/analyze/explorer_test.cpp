#include <fstream>

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kClubGames =
    "(;PB[Ando]DT[2019]RE[B+];B[hh];W[hg];B[aa])"
    "(;PB[Oll %s##]DT[2021]RE[W+];B[hh];W[hi];B[ao];W[bb])"
    "(;B[hh];W[gh]C[A quiet start](;B[oo]C[Too far])(;B[on]))";

std::string write_games(const TestApp& app, std::string_view name, std::string_view text) {
  std::ofstream(app.folder() / name, std::ios::binary) << text;
  return (app.folder() / name).string();
}

/// Reading is long work, which only `finish_searches` would do, with every search.
void finish_reading(TestApp& app) {
  for (int file = 0; file < 3; ++file) {
    app.app().session().services.executor.run_until(app::Priority::Long);
    app.pass_time(std::chrono::milliseconds(100));
  }
}

TEST(ExplorerPanel, CountsFiltersAndOpensGamesOfAnAddedFile) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9"));
  for (const char* control : {"Game", "Collections", "Dialog: Add a file"}) robot.click(control);
  robot.type(write_games(robot, "club.sgf", kClubGames));
  robot.press({ui::Key::Enter});
  finish_reading(robot);
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("2 games and 1 library of Renju 15x15"));
  robot.click("Dialog: Close");
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("2 games: Black won 1, White won 1"), HasSubstr("2 games, 50%"),
                    HasSubstr("Too far"), HasSubstr("in another orientation: A quiet start")));
  EXPECT_THAT(robot.clipped(), IsEmpty());

  robot.click("Games after o15");
  robot.type("oll");
  EXPECT_FALSE(robot.has("Game 1"));
  robot.click("Dialog: Close");
  EXPECT_THAT(robot.text(), HasSubstr("Only oll. 1 game: White won 1"));

  robot.click("Games");
  robot.click("Dialog: Open");
  EXPECT_EQ(robot.main_line(), "h8 h7 a1 b14");
  EXPECT_EQ(robot.moves(), "h8 h7");
  EXPECT_LT(robot.place("h7").min.y, robot.place("h8").min.y);
  EXPECT_TRUE(robot.has("Study 2"));
  robot.click("Explored a1");
  EXPECT_EQ(robot.moves(), "h8 h7 a1");

  for (const char* control : {"Game", "Collections", "Remove club.sgf", "Dialog: Close"})
    robot.click(control);
  EXPECT_FALSE(robot.has("Games"));
}

TEST(ExplorerPanel, StopsGoesOnAndFollowsTheFileAndTheRule) {
  Robot robot(document_of(usual(Rule::Renju), "h8"));
  robot.run({&app::Collections::add, write_games(robot, "club.sgf", kClubGames)});
  robot.run({&app::Collections::add, robot.folder() / "gone.sgf"});
  robot.click("Workspace: Analyze");
  robot.click("Stop reading");
  finish_reading(robot);
  robot.click("Go on reading");
  finish_reading(robot);
  robot.look();
  EXPECT_THAT(robot.text(), AllOf(HasSubstr("Could not open gone.sgf"), HasSubstr("2 games: ")));

  write_games(robot, "club.sgf", "(;RE[0];B[hh])");
  robot.click("Workspace: Explain");
  robot.click("Workspace: Analyze");
  finish_reading(robot);
  robot.run({&app::Editing::set_header, {.rules = usual(Rule::Standard)}, false});
  finish_reading(robot);
  robot.look();
  EXPECT_THAT(robot.text(), HasSubstr("1 game: 1 draw"));
}

TEST(Collections, ComeBackAtTheNextStart) {
  TestApp app;
  app.run({&app::Collections::add, write_games(app, "club.sgf", kClubGames)});
  app.restart();
  ASSERT_EQ(app.session().analyze.collections.files().size(), 1U);
  EXPECT_EQ(app.session().analyze.collections.files()[0].path.filename(), "club.sgf");
}

TEST(MergeAction, AddsAFileAsOneStepOrSaysWhyNot) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9"));
  for (const char* control : {"File", "Merge into this study"}) robot.click(control);
  robot.type(write_games(robot, "club.sgf", kClubGames));
  robot.press({ui::Key::Enter});
  EXPECT_THAT(robot.notices(), HasSubstr("Merged 3 games of club.sgf"));
  EXPECT_EQ(count_moves(robot.session().open.tree()), 9U);
  EXPECT_EQ(robot.moves(), "h8 h9");
  robot.press(ctrl('Z'));
  EXPECT_EQ(count_moves(robot.session().open.tree()), 2U);

  robot.run({&app::Merging::start, write_games(robot, "big.sgf", "(;B[aa])(;SZ[19];B[bb])")});
  EXPECT_THAT(robot.notices(), HasSubstr("Could not merge big.sgf: game 2: it is "));
  EXPECT_EQ(count_moves(robot.session().open.tree()), 2U);
}

TEST(MergeAction, NeverUndoesAnEditThatCameMeanwhile) {
  TestApp app(document_of(usual(Rule::Renju), "h8"));
  app.app().session().execute({&app::Merging::start, write_games(app, "club.sgf", kClubGames)});
  app.run({&app::Editing::set_comment, "mine"});
  EXPECT_THAT(app.notices(), AllOf(HasSubstr("changed meanwhile"), Not(HasSubstr("Merged"))));
  EXPECT_EQ(app.session().open.tree().notes(app.session().open.cursor()).comment, "mine");
}

}  // namespace
}  // namespace stonelens::test
