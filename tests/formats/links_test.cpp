#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Links, GiveTheirMovesHoweverTheyAreQuoted) {
  for (const std::string link :
       {"putpos h8i9", "PUTPOS  H8I9", "?g=gm+h8i9", "https://www.playok.com/p/?g=gm+h8i9#1",
        "playok.com/p/?g=gm%2Bh8i9", "gomocalc.com/#/h8i9", "https://lfz084.github.io/renju/#H8I9",
        "lfz084.gitee.io/renju/renju.html#H8I9%%%15%0",
        "lfz084.github.io/renju/#H8I9&amp;&amp;&amp;15"}) {
    for (const std::string& text :
         {link, "<" + link + ">\r\n", "Look at " + link + ". Who wins?", "[this](" + link + ")"}) {
      EXPECT_EQ(line_of(game_of(text)), "h8 i9") << text;
      EXPECT_THAT(warnings_of(text), IsEmpty()) << text;
    }
  }
}

TEST(Links, TellWhatTheyKnowOfTheGame) {
  const auto games = reading_of(sample("links.txt")).games;
  ASSERT_EQ(games.size(), 6);
  EXPECT_EQ(games[2].header.rules.rule, Rule::Standard);
  EXPECT_EQ(line_of(games[3]), "h8 i9 j8 i8");
  EXPECT_TRUE(game_at(games[4], games[4].cursor()).position() ==
              set_up(usual(Rule::Renju), "h8 j10", "i9 g7", Side::Black));
  EXPECT_EQ(line_of(games[4]), "h8 i9");
  EXPECT_EQ(game_at(games[5], NodeId::Root).position().turn, Side::White);
  EXPECT_THAT(games[5].tree.page(NodeId::Root)->task.answers, ElementsAre(at("g7")));
  EXPECT_EQ(games[5].tree.notes(NodeId::Root).marks.size(), 2);
  EXPECT_EQ(line_of(game_of("lfz084.github.io/renju/#A15A0F10&&&6&0")), "a6 pass f1");
  EXPECT_EQ(game_of("gomocalc.com/#/h8p8").header.rules.size, Size({20, 20}));
}

TEST(Links, SayWhatIsWrongWithThem) {
  EXPECT_THAT(error_of("https://gomocalc.com/#/settings"), HasSubstr("holds no position"));
  EXPECT_THAT(error_of("https://lfz084.github.io/renju/"), HasSubstr("holds no position"));
  EXPECT_THAT(error_of("playok.com/p/?g=gm148862421#38"), HasSubstr("only names a game"));
  EXPECT_THAT(error_of("putpos h8h8"), StartsWith("line 1, column 10: move 2: h8 is already"));
  EXPECT_THAT(error_of("lfz084.github.io/renju/#H8&&&6"), HasSubstr("H8 is off the 6x6 board"));
  EXPECT_THAT(warnings_of("putpos h8i9xx"), ElementsAre(HasSubstr("skipped \"xx\"")));
  EXPECT_THAT(warnings_of("putpos h8 i9"), ElementsAre(HasSubstr("skipped \"i9\"")));
}

TEST(Links, DoNotTakeThePlaceOfTheGameThatQuotesThem) {
  for (const std::string_view text :
       {"Source: playok.com/p/?g=gm123\na1 b2", "a1 b2 {see gomocalc.com/#/h8i9}",
        "(;C[putpos h8];B[ao];W[bn])"})
    EXPECT_EQ(line_of(game_of(text)), "a1 b2") << text;
}

TEST(ContestRecord, HasItsInformationAndAnyPunctuation) {
  const Header header = game_of(sample("contest.txt")).header;
  using enum InfoField;
  using Entry = GameInfo::Entry;
  EXPECT_THAT(
      header.info.entries(),
      ElementsAre(Entry(BlackPlayer, "Ann"), Entry(WhitePlayer, "Zoë"), Entry(Event, "2024 CCGC"),
                  Entry(Date, "2024.05.01 14:00"), Entry(Venue, "重庆"), Entry(Result, "W+")));
  for (const std::string_view text :
       {"{[C5][A][B];B(H,8);W(I,9)}", "{[C5][A (1)][B]B(H8);\r\nW(i, 9);}",
        "{ [c5]；B（H，8）；W（I，9）}"}) {
    EXPECT_EQ(line_of(game_of(text)), "h8 i9") << text;
    EXPECT_THAT(warnings_of(text), IsEmpty()) << text;
  }
  const std::string gbk = "{[C5][A][B][\xCF\xC8\xCA\xD6\xCA\xA4];B(H,8)}";
  EXPECT_EQ(game_of(gbk, {.encoding = "GB2312"}).header.info[Result], "B+");
}

TEST(ContestRecord, ADamagedOneCostsNoOther) {
  for (const std::string bad : {";W(H,8)}", ";W(Z,8)}", ";Q(A,1)}", ""}) {
    const std::string text = "{[C5][A][B];B(H,8)" + bad + "\n" + sample("contest.txt");
    EXPECT_EQ(line_of(game_of(text)), "h8");
    EXPECT_EQ(line_of(reading_of(text).games.at(1)), "h8 i10 a1");
    EXPECT_THAT(warnings_of(text), ElementsAre(StartsWith("line 1, column "))) << bad;
  }
}

}  // namespace
}  // namespace stonelens::test
