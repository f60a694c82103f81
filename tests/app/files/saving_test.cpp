#include <fstream>

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

namespace fs = std::filesystem;
namespace prompt = app::prompt;
using namespace std::chrono_literals;
using testing::HasSubstr;

class Saving : public testing::Test {
 protected:
  void SetUp() override {
    app.new_game(usual(Rule::Renju));
    app.play("h8 h9");
  }

  template <class Prompt>
  bool asks() const {
    return std::holds_alternative<Prompt>(app.session().files.prompt());
  }

  void open_anyway(const fs::path& path) {
    app.run({&app::Files::load, {path}});
    app.run({&app::Files::answer, app::Answer::No});
  }

  fs::path write(std::string_view name, std::string_view text) const {
    std::ofstream(app.folder() / name, std::ios::binary) << text;
    return app.folder() / name;
  }

 public:
  TestApp app;
  fs::path file = app.folder() / "浏览 連珠 렌주 Рэндзю.sgf";
};

TEST_F(Saving, KeepsStonesSideAndNotesThroughARestart) {
  app.run({&app::Editing::set_stone, at("a1"), Cell::White});
  app.run({&app::Editing::set_turn, Side::White});
  app.run({&app::Editing::set_comment, "100% ]sure\\ 浏览"});
  const Study before = app.session().open.study();
  app.run({&app::Files::save_to, file});
  app.restart();
  app.run({&app::Files::load, {app.session().services.settings.recent_files.at(0)}});
  EXPECT_EQ(app.session().open.tree(), before.tree);
  EXPECT_EQ(app.session().open.study().header, before.header);
  EXPECT_EQ(app.session().open.position().turn, Side::White);
}

TEST_F(Saving, AsksBeforeLosingChangesAndGoesOnOnlyAfterASave) {
  app.run(&app::Tabs::quit);
  ASSERT_TRUE(asks<prompt::Unsaved>());
  app.run({&app::Files::answer, app::Answer::Yes});
  app.run({&app::Files::save_to, app.folder() / "no such folder" / "a.sgf"});
  EXPECT_THAT(app.notices(), HasSubstr("Could not write"));
  EXPECT_FALSE(app.session().files.is_closed());
  EXPECT_TRUE(app.session().open.document().is_modified());
  EXPECT_TRUE(asks<prompt::SavePath>());
  app.run({&app::Files::save_to, file});
  EXPECT_TRUE(app.session().files.is_closed());
}

TEST_F(Saving, ABrokenFileLeavesTheStudyAlone) {
  open_anyway(write("broken.sgf", "(;GM[4]\n;B[hh];W[h"));
  EXPECT_THAT(app.notices(), HasSubstr("line 2, column"));
  EXPECT_EQ(app.moves(), "h8 h9");
  EXPECT_TRUE(app.session().open.document().is_modified());
}

TEST_F(Saving, SaysWhatWasAssumedBesideAWarning) {
  open_anyway(write("odd.sgf", "(;GM[4]SZ[15];B[hh](;W[hh])(;W[ii]))"));
  EXPECT_THAT(app.notices(), testing::AllOf(HasSubstr("assuming"), HasSubstr("h8")));
}

TEST_F(Saving, NoticesAChangeOnDisk) {
  app.run({&app::Files::save_to, file});
  write(file.filename().string(), "someone else's work");
  app.play("i9");
  app.run(&app::Files::save);
  ASSERT_TRUE(asks<prompt::Overwrite>());
  app.run({&app::Files::answer, app::Answer::No});
  EXPECT_TRUE(asks<prompt::SavePath>());
  EXPECT_EQ(file_bytes(file), "someone else's work");
}

TEST_F(Saving, NeverWritesOverAFileThatHoldsMore) {
  for (const char* text :
       {"(;GM[4]SZ[15]SLVERSION[999];B[hh])", "(;GM[4]SZ[15];B[hh](;W[hh])(;W[ii]))",
        "(;GM[4]SZ[15]C[M\xFCller];B[hh])", "h8 h9"}) {
    const fs::path path = write("kept.sgf", text);
    open_anyway(path);
    app.play("a1");
    app.run(&app::Files::save);
    ASSERT_TRUE(asks<prompt::SavePath>()) << text;
    EXPECT_NE(app.session().files.suggested_save_path(), path);
    app.run({&app::Files::save_to, path});
    app.run({&app::Files::answer, app::Answer::Yes});
    EXPECT_EQ(file_bytes(path), text);
  }
}

TEST_F(Saving, ASecondWindowLeavesTheFirstOnesWorkAloneUntilItIsKilled) {
  app.run({&app::Editing::set_comment, "mine"});
  app.pass_time(2s);
  EXPECT_FALSE(start(app.environment())->session().open.document().is_modified());

  // A copy of the folder is what a kill leaves: the files, without the lock.
  app::Environment after_kill = app.environment();
  after_kill.state_dir = app.folder() / "copy";
  fs::copy(app.environment().state_dir, after_kill.state_dir, fs::copy_options::recursive);
  const auto next = start(after_kill);
  EXPECT_EQ(next->session().open.tree(), app.session().open.tree());
  EXPECT_TRUE(next->session().open.document().is_modified());
}

TEST_F(Saving, DiscardedWorkWaitsToBeRecovered) {
  app.run(&app::Tabs::quit);
  app.run({&app::Files::answer, app::Answer::No});
  app.restart();
  EXPECT_NE(app.moves(), "h8 h9");
  app.run({&app::Files::recover, app::find_leftovers(app.environment()).at(0)});
  EXPECT_EQ(app.moves(), "h8 h9");
  app.run({&app::Files::save_to, file});
  app.restart();
  EXPECT_THAT(app::find_leftovers(app.environment()), testing::IsEmpty());
}

TEST_F(Saving, SaysWhenAutosaveCannotWrite) {
  write(".state", "a file where the folder should be");
  app.pass_time(2s);
  EXPECT_THAT(app.notices(), HasSubstr("Autosave is not working"));
  EXPECT_EQ(app.moves(), "h8 h9");
}

TEST_F(Saving, SettingsAreRememberedAndDamagedOnesGiveTheDefaults) {
  const app::Settings changed{.light_theme = true,
                              .zoom = 1.5F,
                              .layout = {.decision = 0.3F},
                              .window = {{900, 700}, true},
                              .heat = explain::Heat::Attack};
  app.run({&app::Services::set_settings, changed});
  app.restart();
  EXPECT_EQ(app.session().services.settings, changed);
  for (const char* damaged :
       {"{\"zoom\": 1e9, \"light_theme\": 3, \"recent_files\": 7, \"heat\": []}", "{\"zoom\""}) {
    write(".config/settings.json", damaged);
    app.restart();
    EXPECT_EQ(app.session().services.settings, app::Settings{});
  }
  EXPECT_THAT(app.notices(), HasSubstr("default settings"));
}

}  // namespace
}  // namespace stonelens::test
