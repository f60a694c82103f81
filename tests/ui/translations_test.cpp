#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "app/home.hpp"
#include "app/settings/language.hpp"
#include "base/catalog.hpp"
#include "explain/game/game_words.hpp"
#include "explain/glossary.hpp"
#include "os/folders.hpp"
#include "os/language.hpp"
#include "print/font_finder.hpp"
#include "support/cases.hpp"
#include "support/language.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/widgets/text_lines.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Language, FollowsTheWaysInWhichSystemsNameIt) {
  const InLanguage english("en");
  for (const auto& [name, code] : {std::pair("zh_CN.UTF-8", "zh"), std::pair("en_GB", "en"),
                                   std::pair("ja-JP", "ja"), std::pair("ZH", "zh")}) {
    ASSERT_TRUE(os::use_language(name)) << name;
    EXPECT_EQ(language_code(), code);
  }
  for (const char* name : {"", "xx", "../languages/ja", "C"}) EXPECT_FALSE(os::use_language(name));
  EXPECT_EQ(language_code(), "zh");
}

TEST(Language, ChangesFromTheMenuAndIsRemembered) {
  const InLanguage english("en");
  Robot robot;
  robot.run({app::open_sample, app::Sample::FiveInARow});
  robot.finish_searches();
  for (const char* control : {"View", "Language", "简体中文"}) robot.click(control);
  robot.finish_searches();
  EXPECT_THAT(robot.text(), HasSubstr("活三"));
  EXPECT_THAT(robot.text(), Not(testing::AnyOf(HasSubstr("Black"), HasSubstr("White"))));
  EXPECT_FALSE(robot.session().open.document().is_modified());

  robot.app().keep_everything(std::chrono::seconds(10));
  set_language({});
  app::use_usual_language(robot.environment().config_dir);
  EXPECT_EQ(language_code(), "zh");
}

TEST(Language, RewordsAnOpenLessonOnItsPageButNoFileOfTheUsers) {
  const InLanguage english("en");
  Robot robot;
  const auto lesson = os::examples_dir() / "lessons/07-fouls.sgf";
  robot.run({&app::Files::load, {lesson}});
  robot.run({&app::Learn::go_to_page, 2});
  robot.run({app::choose_language, "ja"});
  EXPECT_EQ(robot.session().learn.page_number(), 2U);
  EXPECT_THAT(robot.session().open.page()->title, HasSubstr("長連"));

  std::ofstream(robot.folder() / "mine.sgf", std::ios::binary) << file_bytes(lesson);
  robot.run({&app::Files::load, {robot.folder() / "mine.sgf"}});
  robot.run({&app::Learn::go_to_page, 2});
  EXPECT_EQ(robot.session().open.page()->title, "The overline");
}

TEST(Language, RewordsTheAnswerToAGuess) {
  const InLanguage english("en");
  Robot robot(document_of(kTicTacToe, "1 5 2"));
  robot.run({&app::Learn::set_prediction, TaskKind::AiMove});
  robot.run({&app::Quiz::guess, at("9", kTicTacToe.size)});
  const app::Quiz& quiz = robot.session().learn.quiz;
  ASSERT_THAT(english_words(quiz.message().text), Not(IsEmpty()));
  robot.run({app::choose_language, "zh"});
  EXPECT_EQ(quiz.phase(), app::Quiz::Phase::Wrong);
  EXPECT_THAT(english_words(quiz.message().text), testing::IsSubsetOf({"ladder"}));
}

TEST(Language, SaysAnOpeningsNameOnce) {
  const InLanguage chinese("zh");
  EXPECT_EQ(explain::in_words(*find_opening(play(usual(Rule::Renju), "h8 h9 i9"))),
            "D4 花月（Kagetsu）");
}

TEST(Language, KeepsWhatWasAddedToAnExample) {
  const InLanguage english("en");
  Robot robot;
  robot.run({&app::Files::load, {os::examples_dir() / "foul-overline.sgf"}});
  robot.play("a1");
  robot.run({app::choose_language, "zh"});
  EXPECT_THAT(robot.moves(), HasSubstr("a1"));
}

TEST(Language, FindsATermOfOneKanjiOnlyOutsideLongerWords) {
  const InLanguage japanese("ja");
  for (const char* text : {"連珠の手", "連続する"}) EXPECT_EQ(explain::term_at(text, 1), nullptr);
  for (const char* text : {"連があります", "連"}) {
    ASSERT_NE(explain::term_at(text, 1), nullptr);
    EXPECT_EQ(explain::term_at(text, 1)->term, "run");
  }
}

TEST(Language, DrawsASentenceInOneFont) {
  const print::FontFinder finder;
  for (const auto& [code, sentence] :
       {std::pair("zh", U"你的对局，复盘。"), std::pair("ja", U"黒の追い詰め。")}) {
    const InLanguage language(code);
    for (const print::Weight weight : {print::Weight::Regular, print::Weight::Bold}) {
      std::set<print::FontFile> fonts;
      for (const char32_t each : std::u32string_view(sentence))
        fonts.insert(finder.find(each, weight).value());
      EXPECT_EQ(fonts.size(), 1U) << code;
    }
  }
}

TEST(Wrapping, KeepsNumbersWholeAndPunctuationWithItsWord) {
  const Robot robot;
  ImFont* font = ImGui::GetIO().FontDefault;
  const auto lines = [&](std::string_view text, std::string_view room) {
    const float width =
        font->CalcTextSizeA(16, FLT_MAX, 0, room.data(), room.data() + room.size()).x;
    return ui::break_lines(font, 16, text, width);
  };
  EXPECT_THAT(lines("it wins 58.5 now", "it wins 58."), ElementsAre("it wins", "58.5 now"));
  EXPECT_THAT(lines("黑方活三。白方", "黑方活三"), ElementsAre("黑方活", "三。白方"));
  EXPECT_THAT(lines("黒の「四三」だ", "黒の「"), ElementsAre("黒の", "「四", "三」だ"));
  EXPECT_THAT(lines("a b", "a b"), ElementsAre("a b"));
}

class SlowTranslation : public testing::TestWithParam<const char*> {
  InLanguage language_{GetParam()};
};

TEST_P(SlowTranslation, HasEveryTextOfEveryShippedFile) {
  const auto expect_translated = [](const std::string& text) {
    if (english_words(text).size() < 2) return;
    EXPECT_TRUE(std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xE3; })) << text;
  };
  int pages = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(os::examples_dir())) {
    if (file.path().extension() != ".sgf") continue;
    const app::Loaded loaded = app::load_file(file, {}).value();
    for (const Study* game : loaded.document.all_games()) {
      const Tree& tree = game->tree;
      expect_translated(std::string(game->header.info[InfoField::Name]));
      for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
        expect_translated(tree.notes(node).comment);
        const Page* page = tree.page(node);
        if (page == nullptr) continue;
        ++pages;
        for (const auto& text :
             {page->title, page->task.question, page->task.if_right, page->task.if_wrong})
          expect_translated(text);
      }
    }
  }
  EXPECT_GT(pages, 200);
}

TEST_P(SlowTranslation, FitsEveryWorkspace) {
  for (const app::Sample sample : {app::Sample::TicTacToe, app::Sample::FiveInARow}) {
    Robot robot(app::Document(app::sample_study(sample)));
    for (const char* workspace : {"Explain", "Analyze", "Lab", "Learn", "Play", "Home"}) {
      robot.click(std::string("Workspace: ") + workspace);
      EXPECT_THAT(robot.clipped(), IsEmpty()) << workspace;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, SlowTranslation, testing::Values("zh", "ja"));

}  // namespace
}  // namespace stonelens::test
