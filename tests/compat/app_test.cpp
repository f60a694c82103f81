#include "app/app.hpp"

#include <gmock/gmock.h>

#include "app/files/loading.hpp"
#include "formats/formats.hpp"
#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

namespace fs = std::filesystem;

/// The settings and the autosave that a killed window of the release left.
class ReleasedHome : public testing::Test {
 protected:
  ReleasedHome() { fs::copy(pinned_ / "home", home_.path(), fs::copy_options::recursive); }

  app::Environment environment() const {
    return {.config_dir = home_ / "config/stonelens",
            .state_dir = home_ / "state/stonelens",
            .examples_dir = source_dir() / "saves",
            .start_dir = home_.path()};
  }

  const fs::path pinned_ = source_dir() / "tests/compat";
  const fs::path then_ = "/tmp/stonelens-compat";
  const TempFolder home_;
};

TEST_F(ReleasedHome, KeepsEverySettingAndAllProgress) {
  const fs::path saves = then_ / "share/stonelens/saves";
  const app::Settings written{
      .light_theme = true,
      .zoom = 0.9F,
      .layout = {.board = 0.49782923F,
                 .left_column = 0.52915454F,
                 .decision = 0.5825F,
                 .scores = 0.5175F,
                 .win_lines = 0.6105263F,

                 .lab = 0.5F},
      .window = {.size = {1300, 800}},
      .show_scores = true,
      .show_lines = true,
      .show_fouls = false,
      .show_threats = true,
      .show_numbers = true,
      .heat = explain::Heat::Defense,
      .usual_rule = Rule::Renju,
      .ai_waits = true,
      .fouls_lose = true,
      .steps_per_second = 1,
      .engine_lines = 5,
      .engine_threads = 2,
      .engine_seconds = 10,
      .engines = {then_ / "pbrain-stonelens"},
      .recent_files = {saves / "ladder-first.sgf", then_ / "custom-ladder.sgf",
                       saves / "lessons/01-eight-lines.sgf", saves / "scorer-first.sgf",
                       saves / "renju-trap.sgf", saves / "ladder-attack.sgf", then_ / "studies.sgf",
                       then_ / "Études 連珠.sgf", then_ / "lesson.sgf",
                       saves / "foul-overline.sgf"},
      .pages_done = {{(then_ / "lesson.sgf").string(), {0, 1}},
                     {(then_ / "seed-lesson.sgf").string(), {0}},
                     {"lessons/01-eight-lines.sgf", {0}}}};
  // The second start reads what the first left.
  for (int start = 0; start < 2; ++start) {
    const app::App app(environment(), app::Loaded{app::Document()});
    EXPECT_EQ(app::to_json(app.session().services.settings), app::to_json(written));
  }
}

TEST_F(ReleasedHome, ResumesALessonAfterItsSolvedPage) {
  app::App app(environment(),
               app::load_file(source_dir() / "saves/lessons/01-eight-lines.sgf", {}).value());
  app.settle();
  EXPECT_EQ(app.session().open.document().game_index(), 1);
}

TEST_F(ReleasedHome, RecoversTheWorkOfTheKilledWindow) {
  std::vector<Study> games = formats::read(file_bytes(pinned_ / "files/studies.sgf")).value().games;
  games.at(1).tree.edit_notes(games[1].cursor()).comment = "Typed before the kill";

  app::App app(environment());
  app.settle();
  const app::Document& document = app.session().open.document();
  EXPECT_TRUE(document.is_modified());
  EXPECT_EQ(document.origin().path, then_ / "studies.sgf");
  EXPECT_EQ(document.origin().stamp, (os::FileStamp{11026513, 1243, 1798519779, 443925051}));
  EXPECT_EQ(document.game_index(), 1);
  ASSERT_EQ(document.game_count(), games.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    EXPECT_TRUE(document.game(i).header == games[i].header);
    EXPECT_TRUE(document.game(i).tree == games[i].tree);
    EXPECT_EQ(document.game(i).cursor(), games[i].cursor());
  }
}

}  // namespace
}  // namespace stonelens::test
