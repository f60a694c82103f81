#include "app/tabs.hpp"

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using app::Answer;
using app::Files;
using app::Tabs;
using testing::ElementsAre;

/// The note at the cursor of each, or else its title.
std::vector<std::string> studies_in(app::App& app) {
  std::vector<std::string> found;
  for (const auto& session : app.tabs().all()) {
    const std::string& note = session->open.tree().notes(session->open.cursor()).comment;
    found.push_back(
        session->open.document().origin().path.empty() ? note : session->open.document().title());
  }
  return found;
}

/// Two with unsaved notes around a saved file.
void open_three(TestApp& app) {
  app.run({&app::Editing::set_comment, "first"});
  app.run(&Tabs::open_new);
  app.run({&Files::load, {data_file("formats/game.sgf")}});
  app.run(&Tabs::open_new);
  app.new_game(kTicTacToe);
  app.run({&app::Editing::set_comment, "third"});
}

TEST(Tabs, WorkSideBySide) {
  for (const Threads threads : {Threads::One, Threads::Many}) {
    TestApp app({}, threads);
    app.new_game(kTicTacToe, "", "ladder");
    app.play("1");
    const app::Session& playing = app.session();
    app.run(&Tabs::open_new);
    app.new_game(kTicTacToe);
    app.run({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
    app.play("5");
    app.app().finish_searches();
    app.pass_time(2s);

    EXPECT_EQ(playing.open.game().moves().size(), 2U);
    EXPECT_EQ(playing.analyze.proofs.perfect().output(), nullptr);
    EXPECT_EQ(app.moves(), "b2");
    const app::Proofs& proofs = app.session().analyze.proofs;
    EXPECT_EQ(proofs.perfect().output()->cells.size(), 8U);
    // The prover is for the tab that is shown.
    app.run({&Tabs::show, 0});
    EXPECT_FALSE(proofs.perfect().input());
  }
}

TEST(Tabs, AllComeBackInTheirOrderAfterAnEndWithoutQuestions) {
  for (const System system : {System::Desktop, System::Browser}) {
    TestApp app({}, Threads::Many, system);
    open_three(app);
    for (const std::size_t shown : {1, 0}) {
      app.run({&Tabs::show, shown});
      app.restart();
      app.pass_time(2s);
      EXPECT_EQ(app.app().tabs().shown_index(), shown);
      EXPECT_THAT(studies_in(app.app()), ElementsAre("first", "game.sgf", "third"));
      EXPECT_THAT(app.notices(), testing::Not(testing::HasSubstr("File > Recover")));
    }
  }
}

TEST(Tabs, QuitAsksAboutEachAndACancelKeepsThemAll) {
  TestApp app;
  open_three(app);
  app.run(&Tabs::quit);
  EXPECT_EQ(app.app().tabs().shown_index(), 0U);
  app.run({&Files::answer, Answer::No});
  EXPECT_EQ(app.app().tabs().shown_index(), 2U);
  app.run({&Files::answer, Answer::Cancel});
  EXPECT_THAT(studies_in(app.app()), ElementsAre("first", "game.sgf", "third"));

  app.run(&Tabs::quit);
  app.run({&Files::answer, Answer::No});
  app.run({&Files::answer, Answer::Yes});
  EXPECT_FALSE(app.app().tabs().is_closed());
  app.run({&Files::save_to, app.folder() / "kept.sgf"});
  EXPECT_TRUE(app.app().tabs().is_closed());
  app.restart();
  EXPECT_THAT(studies_in(app.app()), ElementsAre("game.sgf", "kept.sgf"));
}

TEST(Tabs, OneThatIsClosedStaysClosedAndItsWorkCanBeRecovered) {
  TestApp app;
  open_three(app);
  app.pass_time(2s);
  app.run({&Tabs::close, 1});
  EXPECT_EQ(app.app().tabs().shown_index(), 1U);
  app.run({&Tabs::close, 0});
  app.run({&Files::answer, Answer::No});
  app.run({&Tabs::close, 0});
  app.restart();
  EXPECT_THAT(studies_in(app.app()), ElementsAre("third"));
  const auto left = app::find_leftovers(app.environment());
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0].fate, app::Leftover::Fate::Discarded);
}

TEST(Tabs, OneThatWasDrillingComesBackWithItsMovesInSight) {
  TestApp app(document_of(usual(Rule::Renju), "h8 h9"));
  app.run({&app::Drill::begin, Side::White});
  app.restart();
  EXPECT_EQ(app.session().open.workspace(), app::Workspace::Analyze);
}

TEST(Tabs, HaveALimitAndStopAHiddenGamesClock) {
  TestApp app(document_of(usual(Rule::Freestyle), ""));
  app.app().session().services.settings.clock = {app::ClockKind::PerMove, 1};
  app.run({app::start_contest, {}, at("h8")});
  const app::Contest& contest = app.session().contest;
  for (std::size_t count = 0; count < Tabs::kMost; ++count) app.run(&Tabs::open_new);
  EXPECT_EQ(app.app().tabs().all().size(), Tabs::kMost);
  app.pass_time(2s);
  EXPECT_TRUE(contest.is_running());
  app.run({&Tabs::show_next, 1});
  app.pass_time(2s);
  EXPECT_FALSE(contest.is_running());
}

}  // namespace
}  // namespace stonelens::test
