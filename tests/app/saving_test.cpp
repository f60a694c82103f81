#include <fstream>

#include <gmock/gmock.h>

#include "app/edit_commands.hpp"
#include "app/file_commands.hpp"
#include "app/play_commands.hpp"
#include "app/save_commands.hpp"
#include "app/view_commands.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

namespace cmd = app::cmd;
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
    return std::holds_alternative<Prompt>(app.state().prompt);
  }

  void open_anyway(const fs::path& path) {
    app.run(cmd::Open{path});
    app.run(cmd::AnswerPrompt{cmd::Answer::No});
  }

  fs::path write(std::string_view name, std::string_view text) const {
    std::ofstream(app.folder() / name) << text;
    return app.folder() / name;
  }

 public:
  TestApp app;
  fs::path file = app.folder() / "浏览 連珠 렌주 Рэндзю.sgf";
};

TEST_F(Saving, KeepsStonesSideAndNotesThroughARestart) {
  app.run(cmd::SetStone{at("a1"), Cell::White});
  app.run(cmd::SetTurn{Side::White});
  app.run(cmd::SetComment{"100% ]sure\\ 浏览"});
  const Study before = app.state().study();
  app.run(cmd::SaveTo{file});
  app.restart();
  app.run(cmd::Open{app.state().settings.recent_files.at(0)});
  EXPECT_EQ(app.state().study().tree, before.tree);
  EXPECT_EQ(app.state().study().header, before.header);
  EXPECT_EQ(app.state().position().turn, Side::White);
}

TEST_F(Saving, AsksBeforeLosingChangesAndGoesOnOnlyAfterASave) {
  app.run(cmd::Quit{});
  ASSERT_TRUE(asks<prompt::Unsaved>());
  app.run(cmd::AnswerPrompt{cmd::Answer::Yes});
  app.run(cmd::SaveTo{app.folder() / "no such folder" / "a.sgf"});
  EXPECT_THAT(app.notices(), HasSubstr("Could not write"));
  EXPECT_FALSE(app.state().quit);
  EXPECT_TRUE(app.state().document.is_modified());
  EXPECT_TRUE(asks<prompt::SavePath>());
  app.run(cmd::SaveTo{file});
  EXPECT_TRUE(app.state().quit);
}

TEST_F(Saving, ABrokenFileLeavesTheStudyAlone) {
  open_anyway(write("broken.sgf", "(;GM[4]\n;B[hh];W[h"));
  EXPECT_THAT(app.notices(), HasSubstr("line 2, column"));
  EXPECT_EQ(app.moves(), "h8 h9");
  EXPECT_TRUE(app.state().document.is_modified());
}

TEST_F(Saving, NoticesAChangeOnDisk) {
  app.run(cmd::SaveTo{file});
  write(file.filename().string(), "someone else's work");
  app.play("i9");
  app.run(cmd::Save{});
  ASSERT_TRUE(asks<prompt::Overwrite>());
  app.run(cmd::AnswerPrompt{cmd::Answer::No});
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
    app.run(cmd::Save{});
    ASSERT_TRUE(asks<prompt::SavePath>()) << text;
    EXPECT_NE(app::suggested_save_path(app.state()), path);
    app.run(cmd::SaveTo{path});
    app.run(cmd::AnswerPrompt{cmd::Answer::Yes});
    EXPECT_EQ(file_bytes(path), text);
  }
}

TEST_F(Saving, ASecondWindowLeavesTheFirstOnesWorkAloneUntilItIsKilled) {
  app.run(cmd::SetComment{"mine"});
  app.pass_time(2s);
  EXPECT_FALSE(app::App(app.environment()).state().document.is_modified());

  // A copy of the folder is what a kill leaves: the files, without the lock.
  app::Environment after_kill = app.environment();
  after_kill.state_dir = app.folder() / "copy";
  fs::copy(app.environment().state_dir, after_kill.state_dir, fs::copy_options::recursive);
  const app::App next(after_kill);
  EXPECT_EQ(next.state().study().tree, app.state().study().tree);
  EXPECT_TRUE(next.state().document.is_modified());
}

TEST_F(Saving, DiscardedWorkWaitsToBeRecovered) {
  app.run(cmd::Quit{});
  app.run(cmd::AnswerPrompt{cmd::Answer::No});
  app.restart();
  EXPECT_NE(app.moves(), "h8 h9");
  app.run(cmd::Recover{app.state().recovery.leftovers().at(0)});
  EXPECT_EQ(app.moves(), "h8 h9");
  app.run(cmd::SaveTo{file});
  app.restart();
  EXPECT_THAT(app.state().recovery.leftovers(), testing::IsEmpty());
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
  app.run(cmd::SetSettings{changed});
  app.restart();
  EXPECT_EQ(app.state().settings, changed);
  for (const char* damaged :
       {"{\"zoom\": 1e9, \"light_theme\": 3, \"recent_files\": 7, \"heat\": []}", "{\"zoom\""}) {
    write(".config/settings.json", damaged);
    app.restart();
    EXPECT_EQ(app.state().settings, app::Settings{});
  }
  EXPECT_THAT(app.notices(), HasSubstr("default settings"));
}

}  // namespace
}  // namespace stonelens::test
