
#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/reading.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string database(const std::string& games) {
  return "<database><games>\n" + games + "\n</games></database>";
}

std::string game(const std::string& moves) {
  return "<game id=\"1\"><move>" + moves + "</move></game>\n";
}

std::vector<std::string> main_lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const Study& study : reading_of(text).games) lines.push_back(line_of(study));
  return lines;
}

TEST(Rif, ResolvesTheTables) {
  const auto reading = reading_of(sample("games.rif"));
  ASSERT_EQ(reading.games.size(), 2);
  using enum InfoField;
  const std::vector<GameInfo::Entry> expected = {{BlackPlayer, "Zoë Kask"},
                                                 {WhitePlayer, "小林"},
                                                 {Event, "Sun & Moon Cup"},
                                                 {Round, "2"},
                                                 {Date, "2021-06-05"},
                                                 {Venue, "Tartu, Estonia"},
                                                 {Result, "0"},
                                                 {Opening, "D4 Kagetsu"},
                                                 {RuleName, "Taraguchi-10"},
                                                 {Comment, "Agreed.\nOther fifth moves: j8"}};
  EXPECT_EQ(reading.games[0].header.info.entries(), expected);
  EXPECT_EQ(reading.games[0].header.rules.rule, Rule::Renju);
  EXPECT_EQ(reading.games[1].header.rules.rule, Rule::Standard);
  EXPECT_EQ(reading.games[1].header.info[Result], "W+");
  EXPECT_THAT(reading.guesses, ElementsAre(HasSubstr("assuming standard")));
}

TEST(Rif, WarnsOfADeclaredEncodingThatWasNotUsed) {
  const std::string text = "<?xml version='1.0' encoding='windows-1251'?>" +
                           database("<game><info>\xD5\xEE\xE4</info></game>");
  EXPECT_THAT(warnings_of(text), ElementsAre(HasSubstr("declares the encoding \"windows-1251\"")));
  EXPECT_EQ(game_of(text, {.encoding = "cp1251"}).header.info[InfoField::Comment], "Ход");
}

TEST(Rif, ADamagedGameCostsNoOther) {
  for (const std::string bad : {"h8 h8 a1", "h8 p1", "h8 51"}) {
    const std::string text = database(game(bad) + game("a1"));
    EXPECT_THAT(main_lines_of(text), ElementsAre("h8", "a1"));
    EXPECT_THAT(warnings_of(text), ElementsAre(StartsWith("line 2, column 1: move 2: ")));
  }
  const std::string text = database(game("h8") + game("h9 & h10") + game("a1"));
  EXPECT_THAT(main_lines_of(text), ElementsAre("h8", "a1"));
  EXPECT_THAT(warnings_of(text),
              ElementsAre(AllOf(StartsWith("line 3, "), HasSubstr("to the next game"))));
  EXPECT_THAT(warnings_of("<database><games>" + game("h8") + "<game id"),
              ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(warnings_of(database("<game black=\"9\"/>")), ElementsAre(HasSubstr("the id \"9\"")));
}

TEST(Rif, ReportsProgressOnTheWay) {
  std::atomic<float> progress = 0;
  const std::string text = database(repeated(game("h8"), 100));
  EXPECT_TRUE(reading_of(text).format->read(text, {.progress = &progress}));
  EXPECT_GT(progress, 0.9F);
}

TEST(Rif, RefusesOtherXmlAndWhatIsPastTheLimits) {
  EXPECT_EQ(error_of(database("")), "the database has no games");
  EXPECT_THAT(error_of("<html/>", {.file_name = "a.rif"}), HasSubstr("starts with \"html\""));
  EXPECT_THAT(error_of("<!DOCTYPE d [<!ENTITY a \"b\">]>" + database(game("h8"))),
              HasSubstr("definitions"));
  EXPECT_THAT(error_of(database(repeated("<a>", formats::kMaxXmlDepth))), HasSubstr("nested"));
  EXPECT_THAT(error_of(database("<game id=\"" + std::string(2 * formats::kMaxPieceBytes, '1'))),
              HasSubstr("limit"));
  EXPECT_THAT(error_of(database(repeated(game("&"), 200))), HasSubstr("more than 100 places"));
}

}  // namespace
}  // namespace stonelens::test
