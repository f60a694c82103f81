#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;

TEST(Reload, ShowsASavedStudyWhereItWasLeft) {
  TestApp page({}, Threads::One, System::Browser);
  page.run({&app::Files::load, {data_file("formats/game.sgf")}});
  page.pass_time(2s);
  page.run({&app::Editing::go, app::Heading::Back});
  page.run({&app::OpenStudy::set_workspace, app::Workspace::Lab});
  const std::string moves = page.moves();
  for (int reloads = 0; reloads < 3; ++reloads) {
    page.restart();
    EXPECT_EQ(page.moves(), moves);
    EXPECT_EQ(page.session().open.workspace(), app::Workspace::Lab);
    EXPECT_EQ(page.session().open.document().title(), "game.sgf");
    EXPECT_FALSE(page.session().open.document().is_modified());
    EXPECT_EQ(page.notices(), "");
    EXPECT_THAT(app::find_leftovers(page.environment()), testing::IsEmpty());
  }
}

TEST(Reload, KeepsTheLastMomentAndSaysIfItCannot) {
  TestApp page(document_of(usual(Rule::Renju), "h8"), Threads::One, System::Browser);
  page.run({&app::Editing::set_comment, "just typed"});
  app::Settings settings;
  settings.light_theme = true;
  page.run({&app::Services::set_settings, settings});
  EXPECT_TRUE(page.app().keep_everything(1min));
  EXPECT_TRUE(app::read_settings(page.environment().config_dir).value().light_theme);

  app::Environment reloaded = page.environment();
  reloaded.state_dir = page.folder() / "copy";
  std::filesystem::copy(page.environment().state_dir, reloaded.state_dir,
                        std::filesystem::copy_options::recursive);
  const auto next = start(reloaded);
  const app::OpenStudy& open = next->session().open;
  EXPECT_EQ(open.tree().notes(open.cursor()).comment, "just typed");

  reloaded.state_dir = page.environment().config_dir / "settings.json";
  const auto refused = start(reloaded);
  refused->session().execute({&app::Editing::set_comment, "nowhere to go"});
  EXPECT_FALSE(refused->keep_everything(1min));
}

}  // namespace
}  // namespace stonelens::test
