#include <fstream>

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "os/folders.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using Fate = app::Leftover::Fate;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Recovering : public testing::Test {
 public:
  /// What a window leaves that was ended from outside with this note unsaved.
  app::Leftover leave_work(const std::string& note, std::chrono::minutes age) {
    {
      app::App window(app.environment(), app::Loaded{document_of(usual(Rule::Renju), "h8")});
      window.session().execute({&app::Editing::set_comment, note});
    }
    const app::Leftover left = app::find_leftovers(app.environment()).at(0);
    std::filesystem::last_write_time(left.file(), left.written - age);
    return left;
  }

  std::string note() const {
    return app.session().open.tree().notes(app.session().open.cursor()).comment;
  }

  TestApp app;
};

TEST_F(Recovering, ShowsHomeAtFirstAndLaterThePlaceThatWasLeft) {
  app::Environment first = app.environment();
  first.state_dir = app.folder() / "new";
  EXPECT_EQ(start(first)->session().open.workspace(), app::Workspace::Home);

  const std::filesystem::path file = app.folder() / "mine.sgf";
  app.run({&app::Files::save_to, file});
  app.run({&app::Editing::go, app::Heading::Back});
  app.run({&app::OpenStudy::set_workspace, app::Workspace::Lab});
  const std::string moves = app.moves();
  app.restart();
  EXPECT_EQ(app.session().open.workspace(), app::Workspace::Lab);
  EXPECT_EQ(app.session().open.document().origin().path, file);
  EXPECT_FALSE(app.session().open.document().is_modified());
  EXPECT_EQ(app.moves(), moves);
  EXPECT_EQ(app.notices(), "");

  std::filesystem::remove(file);
  app.restart();
  EXPECT_EQ(app.session().open.workspace(), app::Workspace::Home);
  EXPECT_EQ(app.notices(), "");
}

TEST_F(Recovering, KeepsAnAiThatWasChangedInALessonWithoutAsking) {
  app.run({&app::Files::load, {os::examples_dir() / "lessons/01-eight-lines.sgf"}});
  Header header = app.session().open.study().header;
  ai::Recipe recipe = *recipe_of(ai::kLadder);
  recipe.name = "mine";
  ai::store_recipe(header.recipes, recipe);
  app.run({&app::Editing::set_header, header, false});
  ASSERT_TRUE(app.session().open.document().is_modified());
  app.run({&app::Files::load, {data_file("formats/game.sgf")}});
  EXPECT_EQ(app.session().open.document().title(), "game.sgf");
  EXPECT_THAT(app.notices(), HasSubstr("under File > Recover"));
  EXPECT_THAT(file_bytes(app::find_leftovers(app.environment()).at(0).file()), HasSubstr("mine"));
}

TEST_F(Recovering, KeepsTheLastEditOfAWindowThatIsToldToEnd) {
  leave_work("the last second", 0min);
  app.restart();
  EXPECT_EQ(note(), "the last second");
}

TEST_F(Recovering, PassesOverADamagedCopyOnceAndOffersAllTheGoodOnes) {
  leave_work("oldest", 3min);
  leave_work("older", 2min);
  const app::Leftover newest = leave_work("newest", 1min);
  std::filesystem::resize_file(newest.file(), 20);

  app.restart();
  EXPECT_EQ(note(), "older");
  EXPECT_THAT(app.notices(), AllOf(HasSubstr("Could not recover"), HasSubstr("earlier window")));
  app.restart();
  EXPECT_THAT(app.notices(), Not(HasSubstr("Could not recover")));

  const auto unsaved = [&] {
    auto all = app::find_leftovers(app.environment());
    std::erase_if(all, [](const app::Leftover& each) { return each.fate == Fate::Saved; });
    return all;
  };
  const auto listed = unsaved();
  ASSERT_EQ(listed.size(), 2U);
  EXPECT_EQ(listed[0].fate, Fate::Damaged);
  app.run({&app::Files::discard, listed[0]});
  ASSERT_EQ(unsaved().size(), 1U);
  app.run({&app::Files::recover, listed[1]});
  app.run({&app::Files::answer, app::Answer::No});
  EXPECT_EQ(note(), "oldest");
}

TEST_F(Recovering, DoesNotOpenAgainWhatAWindowDiedOf) {
  leave_work("fatal", 0min);
  app.restart();
  ASSERT_EQ(note(), "fatal");
  // A copy of the folder is what a crash leaves: the files, without the lock.
  const auto start_after_crash = [&](const char* name) {
    app::Environment copy = app.environment();
    copy.state_dir = app.folder() / name;
    std::filesystem::copy(app.environment().state_dir, copy.state_dir,
                          std::filesystem::copy_options::recursive);
    return start(copy);
  };

  const auto at_once = start_after_crash("at once");
  EXPECT_FALSE(at_once->session().open.document().is_modified());
  EXPECT_THAT(at_once->session().services.notices.shown().at(0).text,
              HasSubstr("not opened again"));
  EXPECT_EQ(app::find_leftovers(at_once->session().services.environment).size(), 1U);

  app.pass_time(2s);
  EXPECT_TRUE(start_after_crash("later")->session().open.document().is_modified());
}

TEST_F(Recovering, SavesToTheOriginalWhoseNameIsNoUtf8) {
  const std::filesystem::path file = app.folder() / "caf\xE9.sgf";
  app.run({&app::Files::save_to, file});
  app.run({&app::Editing::set_comment, "recovered"});
  app.restart();
  app.run(&app::Files::save);
  EXPECT_THAT(file_bytes(file), HasSubstr("C[recovered]"));
  app.restart();
  EXPECT_THAT(app::find_leftovers(app.environment()), testing::IsEmpty());
}

TEST_F(Recovering, AsksAgainIfTheStudyWasEditedWhileAFileWasRead) {
  app::Session& session = app.app().session();
  session.execute({&app::Files::load, {data_file("formats/game.sgf")}});
  app.run({&app::Editing::set_comment, "typed meanwhile"});
  EXPECT_EQ(note(), "typed meanwhile");
  app.run({&app::Files::answer, app::Answer::No});
  EXPECT_EQ(session.open.document().title(), "game.sgf");
}

}  // namespace

}  // namespace stonelens::test
