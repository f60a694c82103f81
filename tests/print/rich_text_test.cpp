#include "print/rich_text.hpp"

#include <random>

#include <gmock/gmock.h>

#include "coach/handout.hpp"
#include "print/markup.hpp"
#include "print/rich_html.hpp"

namespace stonelens::test {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string html_of_text(std::string_view text) {
  return print::to_html(print::parse_rich_text(text, explain::Voice()), "id");
}

std::vector<std::string> lit_words(std::string_view text, const explain::Voice& say) {
  std::vector<std::string> words;
  for (const print::Block& block : print::parse_rich_text(text, say)) {
    for (const print::Span& span : block.spans) {
      if (!span.points.empty()) words.push_back(say(span.points));
    }
  }
  return words;
}

TEST(RichText, LeavesAPlainCommentAsItIs) {
  for (const char* text : {"3 * 4 * 5", "3*4*5", "(1+2)*3*(4)", "a_b and _c_ d",
                           "<b>bold</b> &amp;", "one\ntwo\n\n  three", "#3 is best", "-8 loses",
                           "h8* and j9*", "[1] (a) [b](c)", "it`s", "C:\\games", "****", "*open"})
    EXPECT_EQ(html_of_text(text), "<p dir=\"auto\">" + print::escaped(text) + "</p>\n");
}

TEST(RichText, ReadsEachKindOfMarkup) {
  EXPECT_THAT(html_of_text("**a *b* c** `<*d*>` \\*e\\* [f](#lab) 这是**重点**。"),
              HasSubstr("<strong>a </strong><strong><em>b</em></strong><strong> c</strong> "
                        "<code>&lt;*d*&gt;</code> *e* f 这是<strong>重点</strong>。"));
  EXPECT_THAT(html_of_text("# Top\r\n- one\r\n7. two\r\n```py\r\nif *a*:\r\n  b\r\n```\r\nend"),
              AllOf(HasSubstr(">Top</h4>"), HasSubstr(">one</li>"), HasSubstr("'7. '"),
                    HasSubstr("<pre>if *a*:\n  b</pre>"), HasSubstr(">end</p>")));
  EXPECT_THAT(html_of_text("```board <Fork>\nX O .\n. X* 10\n```"),
              AllOf(HasSubstr("<svg"), HasSubstr(">10<"), HasSubstr("&lt;Fork&gt;</figcaption>")));
  const std::string ragged = "```board\nXO.\nX.\n```";
  EXPECT_EQ(html_of_text(ragged), "<pre>XO.\nX.</pre>\n");
  EXPECT_THAT(print::parse_rich_text(ragged, explain::Voice()).front().problem,
              HasSubstr("row 2 has 2 points, and the first has 3"));
}

TEST(RichText, FindsThePointsOfItsGame) {
  EXPECT_THAT(lit_words("h8, (j10) g7-k7 黑h9好 z9 h16 ah8 h8x 5 `5` 1-2-3", explain::Voice()),
              ElementsAre("h8", "j10", "g7 k7", "h9"));
  EXPECT_THAT(lit_words("4 lines, cell 5, `1 9`, 3-5-7, 2-1 `10`",
                        explain::Voice(kTicTacToe, explain::Dialect::XStarts)),
              ElementsAre("5", "1 9", "3 5 7"));
}

TEST(RichText, LosesNoLetterOfAnyText) {
  const std::vector<std::string> pieces = {"*",     "**", "`",  "```", "\n", " ", "[",
                                           "](#x)", "\\", "- ", "# ",  "h8", "é", "Q"};
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int i = 0; i < 14; ++i) text += pieces[random() % pieces.size()];
    // What follows an opening fence names a language, and is not shown.
    if (text.find("```") != std::string::npos) text = "```\n" + text.substr(0, text.find("```"));
    EXPECT_EQ(std::ranges::count(html_of_text(text), 'Q'), std::ranges::count(text, 'Q')) << text;
  }
}

TEST(RichText, BreaksChineseAndJapaneseAnywhereButAtPunctuation) {
  EXPECT_TRUE(print::may_break_between(U'黑', U'棋'));
  EXPECT_TRUE(print::may_break_between(U'。', U'こ'));
  EXPECT_FALSE(print::may_break_between(U'棋', U'。'));
  EXPECT_FALSE(print::may_break_between(U'「', U'連'));
  EXPECT_FALSE(print::may_break_between('h', '8'));
}

TEST(RichText, FillsAHandoutInTheLessonsOrder) {
  Study first{{kTicTacToe}};
  first.tree.set_page(NodeId::Root, Page{.title = "Later", .order = 2});
  Study second;
  second.tree.edit_notes(NodeId::Root).comment = "**Look**";
  second.tree.set_page(
      NodeId::Root, Page{.title = "Sooner",
                         .task = {.kind = TaskKind::Choice, .options = {{"<no>"}, {"yes", true}}},
                         .order = 1});
  EXPECT_THAT(coach::make_handout(std::array<const Study*, 2>{&first, &second}).value().html,
              AllOf(HasSubstr("1. Sooner"), HasSubstr("2. Later"), HasSubstr("<strong>Look"),
                    HasSubstr("&lt;no&gt;</li>"), HasSubstr("B is right: yes")));
}

}  // namespace

}  // namespace stonelens::test
