#include <fstream>

#include <gmock/gmock.h>

#include "app/learn/commands.hpp"
#include "rules/notation.hpp"
#include "support/robot.hpp"

namespace stonelens::test {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// As an earlier release would have saved it, with no ids.
std::filesystem::path open_small_lesson(TestApp& app) {
  std::filesystem::path file = app.folder() / "small.sgf";
  std::ofstream(file)
      << "(;SZ[3]GN[Small]SLPAGE[A]SLTASK[points]SLANSWER[bb]"
         "C[See `1` and 1-2-3 in the [Lab\\](#lab/search).]"
         ";SLPAGE[B]SLTASK[number]SLNUMBER[8];SLPAGE[C]SLTASK[choice]SLCHOICE[no][=yes])"
         "(;SZ[15]RU[Renju]SLPAGE[D]SLTASK[points]SLANSWER[hh])";
  app.run({&app::Files::load, {file}});
  return app.session().open.document().origin().path;
}

std::string page_titles(const TestApp& app) {
  std::string titles;
  for (const auto& page : app::course_pages(app.session().open.document()))
    titles += page.title.empty() ? "?" : page.title;
  return titles;
}

TEST(Teaching, ResultsTellHowATaskEndedAndStartingOverChangesNone) {
  using enum PageResult;
  Robot robot;
  const auto file = open_small_lesson(robot);
  robot.look();
  robot.type("1");
  robot.run(&app::Quiz::restart);
  robot.restart();
  robot.run({&app::Files::load, {file}});
  robot.run({&app::Learn::go_to_page, 0});
  robot.run({&app::Quiz::guess, numbered_cell(5)});
  robot.run({&app::Learn::go_to_page, 1});
  robot.run(&app::Quiz::reveal);
  robot.run(&app::Quiz::restart);
  robot.run({&app::Quiz::guess, coach::TypedNumber{"8"}});
  robot.run({&app::Learn::go_to_page, 2});
  robot.run({&app::Quiz::guess, coach::PickedOption{1}});
  robot.run(&app::Quiz::restart);
  robot.run(&app::Quiz::reveal);
  robot.run({&app::Learn::go_to_page, 3});
  robot.run(&app::Quiz::hint);
  EXPECT_THAT(robot.session().learn.results(), ElementsAre(Helped, Revealed, FirstTry, Tried));
  // Write shows the answer.
  robot.run({&app::Learn::set_tab, app::LearnTab::Write});
  EXPECT_EQ(robot.session().learn.results().back(), Revealed);
}

TEST(Teaching, APageLightsItsPointsTakesItsAnswerAndFollowsItsLink) {
  using enum PageResult;
  Robot robot;
  open_small_lesson(robot);
  robot.look();
  const std::size_t unlit = robot.probe().board.elements.size();
  robot.hover("Text: 1-2-3");
  EXPECT_GT(robot.probe().board.elements.size(), unlit);
  robot.click("Next page");
  robot.click("Number");
  robot.type("8");
  robot.press({ui::Key::Enter});
  robot.click("Next page");
  robot.click("Option A");
  robot.click("Option B");
  EXPECT_THAT(robot.session().learn.results(), ElementsAre(None, FirstTry, Helped, None));
  robot.click("Page 1");
  robot.click("Link: lab/search");
  EXPECT_TRUE(robot.session().lab.watch.is_active());
}

TEST(Teaching, EarlierProgressStaysOnItsPagesWhileALessonIsReorderedAndGrows) {
  using enum PageResult;
  Robot robot;
  const auto file = open_small_lesson(robot);
  app::Settings settings = robot.session().services.settings;
  settings.pages_done = {{file.generic_string(), {1}}, {"lessons/09-minimax.sgf", {0, 1}}};
  robot.run({&app::Services::set_settings, settings});
  robot.run({&app::Learn::go_to_page, 0});
  robot.run(&app::Learn::add_page);
  robot.run({&app::Learn::move_page, 1, 3});
  robot.run(&app::Files::save);
  robot.run({&app::Files::load, {file}});
  ASSERT_EQ(page_titles(robot), "AC?BD");
  EXPECT_THAT(robot.session().learn.results(), ElementsAre(None, None, Read, Earlier, None));
  // Its second page is new.
  const auto minimax = app::load_course_entry(source_dir() / "saves/lessons/09-minimax.sgf");
  EXPECT_THAT(robot.session().learn.results(minimax),
              ElementsAre(Earlier, None, Earlier, None, None, None));
}

TEST(Teaching, MovingPagesAndAddingGamesCanBeUndone) {
  Robot robot;
  open_small_lesson(robot);
  robot.look();
  robot.click("Tab: Write");
  robot.click("Page 4");
  robot.click("Page earlier");
  robot.click("New board");
  robot.click("New board: Gomoku");
  robot.click("Page earlier");
  EXPECT_THAT(robot.clipped(), IsEmpty());
  const std::vector<std::string> stages = {"ABCD", "ABDC", "ABDC?", "ABD?C"};
  for (std::size_t stage = 3; stage > 0; --stage) {
    EXPECT_EQ(page_titles(robot), stages[stage]);
    robot.press(ctrl('Z'));
  }
  EXPECT_EQ(page_titles(robot), stages[0]);
  EXPECT_EQ(robot.session().open.document().game_count(), 2U);
  EXPECT_FALSE(robot.session().open.document().is_modified());
  for (std::size_t stage = 1; stage <= 3; ++stage) {
    robot.press(ctrl('Y'));
    EXPECT_EQ(page_titles(robot), stages[stage]);
  }
}

TEST(Teaching, AStudentsExportBecomesARowOfTheClass) {
  Robot robot;
  open_small_lesson(robot);
  robot.run({&app::Quiz::guess, numbered_cell(5)});
  robot.look();
  robot.click("Tab: Course");
  robot.click("Your name");
  robot.type("=Ada, %s");
  const auto inbox = robot.folder() / "inbox";
  std::filesystem::create_directory(inbox);
  std::ofstream(inbox / "stray.txt") << "Hello";
  robot.run({app::export_progress, inbox / "ada"});
  robot.look();
  robot.click("Class results");
  robot.run({&app::Learn::add_to_class, inbox});
  robot.look();
  EXPECT_THAT(robot.text(),
              AllOf(HasSubstr("=Ada, %s"), HasSubstr("stray.txt: it is no progress")));
  robot.run({app::export_class, robot.folder() / "class"});
  EXPECT_THAT(file_bytes(robot.folder() / "class.csv"),
              AllOf(HasSubstr(",Small: first_try,"), Not(HasSubstr("Minimax")),
                    HasSubstr("\r\n\"'=Ada, %s\",ada.json,1,0,0,0,0,1,0,0,0,0\r\n")));
}

TEST(Teaching, OwnLessonsAreListedUntilTheyAreRemoved) {
  for (const System system : {System::Desktop, System::Browser}) {
    TestApp app({}, Threads::One, system);
    const auto file = open_small_lesson(app);
    std::ofstream(app.folder() / "game.sgf") << "(;SZ[15];B[hh])";
    app.run({&app::Learn::add_own_lesson, app.folder() / "game.sgf"});
    EXPECT_THAT(app.notices(), HasSubstr("no pages"));
    app.run({&app::Learn::add_own_lesson, file});
    app.run({&app::Learn::add_own_lesson, file});
    // A browser forgets the files that were picked.
    if (system == System::Browser) std::filesystem::remove(file);
    app.restart();
    app.run({&app::OpenStudy::set_workspace, app::Workspace::Learn});
    ASSERT_EQ(app.session().learn.course()->own.size(), 1U);
    const app::CourseEntry own = app.session().learn.course()->own.front();
    EXPECT_EQ(own.pages.size(), 4U);
    app.run({&app::Learn::remove_own_lesson, own.path});
    EXPECT_THAT(app.session().learn.course()->own, IsEmpty());
    EXPECT_EQ(std::filesystem::exists(own.path), system == System::Desktop);
  }
}

}  // namespace

}  // namespace stonelens::test
