#include <fstream>

#include <gmock/gmock.h>

#include "app/files/exports.hpp"
#include "app/learn/commands.hpp"
#include "formats/progress_file.hpp"
#include "os/folders.hpp"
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
  const auto minimax = app::load_course_entry(os::examples_dir() / "lessons/09-minimax.sgf");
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

const Page& shown_page(const TestApp& app) {
  return *app.session().open.tree().page(app.session().open.cursor());
}

int stones_on_page(const TestApp& app, std::size_t number) {
  const auto [game, node] = app.session().learn.pages().at(number);
  const Board board = game_at(app.session().open.document().game(game), node).position().board;
  return board.size().area() - board.count(Cell::Empty);
}

const app::Document& write_small_lesson(TestApp& app) {
  open_small_lesson(app);
  app.run({&app::Learn::set_tab, app::LearnTab::Write});
  return app.session().open.document();
}

TEST(Teaching, UndoGoesThroughAllGamesInOrderAndShowsThePage) {
  TestApp app;
  const app::Document& document = write_small_lesson(app);
  const auto retitle = [&](std::size_t number, const std::string& title) {
    app.run({&app::Learn::go_to_page, number});
    Page page = shown_page(app);
    page.title = title;
    app.run({&app::Learn::set_page, page});
  };
  retitle(0, "a");
  retitle(3, "d");
  retitle(0, "x");
  app.run({&app::Learn::go_to_page, 3});
  app.run({&app::Learn::move_page, 3, 2});
  const auto expect_step = [&](auto step, const std::string& titles, const std::string& shown) {
    app.run({&app::Learn::go_to_page, 1});
    app.run(step);
    EXPECT_EQ(page_titles(app), titles);
    EXPECT_EQ(shown_page(app).title, shown);
  };
  expect_step(&app::Editing::undo, "xBCd", "d");
  expect_step(&app::Editing::undo, "aBCd", "a");
  expect_step(&app::Editing::undo, "aBCD", "D");
  expect_step(&app::Editing::undo, "ABCD", "A");
  EXPECT_FALSE(document.is_modified());
  expect_step(&app::Editing::redo, "aBCD", "a");
  expect_step(&app::Editing::redo, "aBCd", "d");
  app.run({&app::Learn::set_title, "Large"});
  EXPECT_EQ(app::title_of(document), "Large");
  EXPECT_FALSE(document.can_redo());
}

TEST(Teaching, UndoOfANumberLeavesItsTask) {
  TestApp app;
  write_small_lesson(app);
  Page page = shown_page(app);
  page.task.kind = TaskKind::Number;
  for (const char* typed : {"", "1", "12"}) {
    page.task.number = typed;
    app.run({&app::Learn::set_page, page});
  }
  app.run(&app::Editing::undo);
  EXPECT_EQ(shown_page(app).task.kind, TaskKind::Number);
  EXPECT_EQ(shown_page(app).task.number, "");
}

TEST(Teaching, DeleteTakesOnePage) {
  Robot robot;
  write_small_lesson(robot);
  const std::vector<std::string> left = {"BCD", "ACD", "ABD", "ABC"};
  for (std::size_t number = 0; number < left.size(); ++number) {
    robot.run({&app::Learn::go_to_page, number});
    robot.look();
    robot.press({ui::Key::Delete});
    EXPECT_EQ(page_titles(robot), left[number]);
    EXPECT_NE(robot.session().open.page(), nullptr);
    robot.press(ctrl('Z'));
    EXPECT_EQ(page_titles(robot), "ABCD");
  }
  robot.run({&app::Learn::go_to_page, 1});
  robot.run({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
  robot.run({&app::Editing::delete_branch, robot.session().open.cursor()});
  EXPECT_THAT(robot.notices(), HasSubstr("Deleted 2 pages"));
}

TEST(Teaching, APageGoesWithItsStonesAndNoOtherDoes) {
  TestApp app;
  const app::Document& document = write_small_lesson(app);
  for (std::size_t number = 0; number < 4; ++number) {
    app.run({&app::Learn::go_to_page, number});
    const std::string text = document.study().tree.notes(document.study().cursor()).comment;
    app.run({&app::Editing::set_next_stone, Point(0, 0)});
    app.run({&app::Editing::set_next_stone, Point(1, 0)});
    EXPECT_EQ(page_titles(app), "ABCD");
    EXPECT_EQ(document.study().tree.notes(document.study().cursor()).comment, text);
    for (std::size_t each = 0; each < 4; ++each)
      EXPECT_EQ(stones_on_page(app, each), each == number ? 2 : 0);
    app.run(&app::Editing::undo);
    app.run(&app::Editing::undo);
    EXPECT_FALSE(document.is_modified());
    EXPECT_EQ(app.session().learn.page_number(), number);
  }
}

TEST(Teaching, ThePageOfANewBoardTakesTheStonesPlayedOnIt) {
  Robot robot;
  write_small_lesson(robot);
  robot.run({&app::Learn::add_game, kTicTacToe});
  robot.run({&app::Editing::set_comment, "Text"});
  robot.play("5 1");
  robot.look();
  EXPECT_TRUE(robot.has("Lesson title"));
  robot.click("Add a page");
  ASSERT_EQ(page_titles(robot), "ABCD?");
  EXPECT_EQ(stones_on_page(robot, 4), 2);
  robot.play("9");
  robot.look();
  robot.click("Bring page");
  EXPECT_EQ(stones_on_page(robot, 4), 3);
  EXPECT_EQ(robot.session().open.tree().notes(robot.session().open.cursor()).comment, "Text");
}

std::vector<LessonProgress> own_lessons_handed_in(const TestApp& app) {
  const app::Services& services = app.session().services;
  auto lessons =
      app::progress_to_hand_in(services.settings, services.environment.examples_dir).lessons;
  std::erase_if(lessons, [](const LessonProgress& lesson) { return lesson.id != lesson.title; });
  return lessons;
}

TEST(Teaching, ProgressFollowsALessonThatIsCopiedOrMoved) {
  using enum PageResult;
  for (const std::string root : {"GN[Forks]SLID[p0123abcd]", "GN[Forks]", "SLID[p0123abcd]", ""}) {
    SCOPED_TRACE(root);
    TestApp app;
    const auto open_as = [&](const char* name, const std::string& start) {
      std::ofstream(app.folder() / name) << "(;SZ[3]SLTASK[number]SLNUMBER[8]" + start + ")";
      app.run({&app::Files::load, {app.folder() / name}});
    };
    open_as("forks.sgf", root);
    app.run(&app::Quiz::hint);
    app.restart();
    open_as("forks (1).sgf", root);
    app.run({&app::Quiz::guess, coach::TypedNumber{"8"}});
    EXPECT_THAT(app.session().learn.results(), ElementsAre(Helped));
    std::filesystem::remove(app.folder() / "forks.sgf");
    const auto lessons = own_lessons_handed_in(app);
    ASSERT_EQ(lessons.size(), 1U);
    EXPECT_EQ(lessons[0].tasks.at(0).result, Helped);
    open_as("other.sgf", "GN[Forks]C[Another lesson of that name]");
    EXPECT_THAT(app.session().learn.results(), ElementsAre(None));
  }
}

TEST(Teaching, ProgressThatWasKeptForAFileSinceMovedIsFoundAgain) {
  TestApp app;
  app::Settings settings = app.session().services.settings;
  settings.page_results[(app.folder() / "gone.sgf").generic_string()] = {
      {"p0123abcd", PageResult::Revealed}};
  app.run({&app::Services::set_settings, settings});
  std::ofstream(app.folder() / "here.sgf") << "(;SZ[3]GN[Forks]SLID[p0123abcd]SLTASK[foul])";
  app.run({&app::Files::load, {app.folder() / "here.sgf"}});
  EXPECT_THAT(app.session().learn.results(), ElementsAre(PageResult::Revealed));
  EXPECT_EQ(own_lessons_handed_in(app).size(), 1U);
}

TEST(Teaching, LookingAtThePanelsIsHelpUnlessThePageLinksToThem) {
  using enum PageResult;
  for (const auto workspace :
       {app::Workspace::Explain, app::Workspace::Analyze, app::Workspace::Lab}) {
    TestApp app;
    open_small_lesson(app);
    app.run({&app::OpenStudy::set_workspace, workspace});
    app.run({&app::OpenStudy::set_workspace, app::Workspace::Learn});
    app.run({&app::Quiz::guess, numbered_cell(5)});
    EXPECT_THAT(
        app.session().learn.results(),
        ElementsAre(workspace == app::Workspace::Lab ? FirstTry : Helped, None, None, None));
  }
}

TEST(Teaching, ALinkToPlayLeavesTheLessonInItsTab) {
  TestApp app;
  const auto file = open_small_lesson(app);
  const app::Session& lesson = app.session();
  app.run({app::follow_page_link, "play"});
  EXPECT_NE(&app.session(), &lesson);
  EXPECT_TRUE(app.session().invites_to_play());
  EXPECT_EQ(lesson.open.document().origin().path, file);
}

TEST(Teaching, ANewStudentIsAskedAndThenStartsAfreshForGood) {
  Robot robot;
  const auto file = open_small_lesson(robot);
  robot.run(&app::Quiz::reveal);
  robot.pass_time(std::chrono::seconds(2));
  robot.look();
  robot.click("Tab: Course");
  robot.click("New student");
  robot.press({ui::Key::Enter});
  robot.click("Dialog: Cancel");
  EXPECT_EQ(robot.session().learn.results().front(), PageResult::Revealed);
  robot.click("New student");
  robot.click("Dialog: Clear the progress");
  robot.restart();
  robot.run({&app::Files::load, {file}});
  EXPECT_THAT(robot.session().learn.results(), testing::Each(PageResult::None));
}

TEST(Teaching, AHandoutHasTheLessonsTitleAndKeepsItsFaultsForTheAuthor) {
  TestApp app;
  std::ofstream(app.folder() / "f.sgf")
      << "(;SZ[3]GN[Forks]SLPAGE[B]SLORDER[2]SLTASK[choice]SLCHOICE[no][~][=An **edge**]"
         "C[```board\nX O\n. X .\n```])(;SZ[15]SLPAGE[A]SLORDER[1])";
  app.run({&app::Files::load, {app.folder() / "f.sgf"}});
  app.run({app::export_printout, app::Printout::Handout, app.folder() / "f"});
  EXPECT_THAT(app.notices(), HasSubstr("Page 2: This figure cannot be drawn"));
  EXPECT_THAT(file_bytes(app.folder() / "f.html"),
              AllOf(HasSubstr("<title>Forks<"), Not(HasSubstr("<h2")), Not(HasSubstr("cannot be")),
                    HasSubstr("\"3\" dir=\"auto\">An <strong>edge<"),
                    Not(HasSubstr("<li value=\"2\"")), HasSubstr("C is right: An edge")));
}

TEST(Teaching, TheClassTableStartsWithTheTeachersOwnLessons) {
  Robot robot;
  StudentProgress ada{"Ada"};
  const std::vector<TaskProgress> tasks = {{"1", "Task", PageResult::Helped}};
  for (int i = 0; i < 16; ++i)
    ada.lessons.push_back({fmt::format("lessons/{}.sgf", i), "Shipped", tasks});
  ada.lessons.push_back({"Forks", "Forks", tasks});
  std::ofstream(robot.folder() / "ada.json") << formats::write_progress(ada);
  robot.run({&app::OpenStudy::set_workspace, app::Workspace::Learn});
  robot.run({&app::Learn::add_to_class, robot.folder() / "ada.json"});
  robot.look();
  EXPECT_LT(robot.text().find("Forks"), robot.text().find("Shipped"));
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
