#include <fstream>

#include <gmock/gmock.h>

#include "os/paths.hpp"
#include "support/cases.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

app::Settings& settings_of(app::App& window) {
  return window.session().services.settings;
}

TEST(SettingsFile, EachWindowWritesOnlyWhatItChanged) {
  TestApp app;
  settings_of(app.app()).engines = {os::full_path("/opt/old"), os::full_path("/opt/kept")};
  settings_of(app.app()).pages_done["lesson"] = {0};
  app.restart();
  {
    const auto other = start(app.environment());
    settings_of(*other).pages_done["lesson"].insert(1);
    settings_of(*other).pages_done["another"] = {4};
    settings_of(*other).engines = {os::full_path("/opt/kept"), os::full_path("/opt/theirs")};
    settings_of(*other).light_theme = true;
    settings_of(*other).remember(std::filesystem::path("/theirs.sgf"));
  }
  settings_of(app.app()).zoom = 2;
  app.pass_time(2s);
  settings_of(app.app()).pages_done["lesson"].insert(2);
  settings_of(app.app()).engines.emplace_back(os::full_path("/opt/ours"));
  settings_of(app.app()).remember(std::filesystem::path("/ours.sgf"));
  app.restart();

  const app::Settings& merged = settings_of(app.app());
  EXPECT_THAT(merged.pages_done.at("lesson"), ElementsAre(0, 1, 2));
  EXPECT_THAT(merged.pages_done.at("another"), ElementsAre(4));
  EXPECT_THAT(merged.engines,
              UnorderedElementsAre(os::full_path("/opt/kept"), os::full_path("/opt/theirs"),
                                   os::full_path("/opt/ours")));
  EXPECT_THAT(merged.recent_files, ElementsAre("/ours.sgf", "/theirs.sgf"));
  EXPECT_TRUE(merged.light_theme);
  EXPECT_EQ(merged.zoom, 2);
}

TEST(SettingsFile, AFileThatIsOpenedAgainComesFirstThoughAnotherWindowAddedOne) {
  TestApp app;
  settings_of(app.app()).recent_files = {"/a", "/b"};
  app.restart();
  settings_of(*start(app.environment())).remember(std::filesystem::path("/c"));
  settings_of(app.app()).remember(std::filesystem::path("/b"));
  app.restart();
  EXPECT_THAT(settings_of(app.app()).recent_files, ElementsAre("/b", "/c", "/a"));
}

TEST(SettingsFile, ADamagedOneIsKeptBesideTheNewOne) {
  TestApp app;
  const std::filesystem::path folder = app.environment().config_dir;
  std::filesystem::create_directories(folder);
  for (const auto& [text, kept] :
       {std::pair("{\"pages_done\": {\"a\": [1]},\n}", "settings-damaged.json"),
        std::pair("\n[1, 2", "settings-damaged-2.json")}) {
    std::ofstream(folder / "settings.json", std::ios::binary) << text;
    app.restart();
    EXPECT_THAT(app.notices(), HasSubstr("line 2 is not valid JSON"));
    settings_of(app.app()).zoom = 2;
    app.restart();
    EXPECT_EQ(file_bytes(folder / kept), text);
    EXPECT_EQ(settings_of(app.app()).zoom, 2);
    EXPECT_EQ(app.notices(), "");
  }
}

TEST(SettingsFile, KeepsWhatALaterReleaseWroteAndNamesThatAreNoUtf8) {
  TestApp app;
  const std::filesystem::path file = app.environment().config_dir / "settings.json";
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << R"({"language": "zh"})";
  app.restart();
  app::Settings& settings = settings_of(app.app());
  settings.recent_files = {"/caf\xE9.sgf", "/café.sgf"};
  settings.engines = {os::full_path("/pbrain-\xFF")};
  settings.pages_done[settings.recent_files.front().string()] = {3};
  const app::Settings written = settings;
  app.restart();
  EXPECT_EQ(settings_of(app.app()), written);
  EXPECT_THAT(file_bytes(file), HasSubstr(R"("language": "zh")"));
}

TEST(Settings, AnotherWindowCannotImproveATasksResult) {
  app::Settings theirs;
  theirs.page_results["lesson"] = {{"1", PageResult::Revealed}, {"2", PageResult::Tried}};
  app::Settings ours;
  ours.page_results["lesson"] = {{"1", PageResult::FirstTry}, {"2", PageResult::FirstTry}};
  theirs.page_results["lesson"]["3"] = PageResult::FirstTry;
  const app::Settings merged =
      app::parse_settings(app::with_changes(app::to_json(theirs), {}, ours)).value();
  theirs.page_results["lesson"]["2"] = PageResult::Helped;
  EXPECT_EQ(merged.page_results, theirs.page_results);
}

}  // namespace

}  // namespace stonelens::test
