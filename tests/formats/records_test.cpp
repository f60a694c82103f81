
#include <gmock/gmock.h>

#include "formats/reading.hpp"

namespace stonelens::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using namespace std::string_literals;

std::string psq(const std::string& lines) {
  return "Piskvorky 15x15, 11:11, 0\n" + lines;
}

TEST(Psq, ReadsThePlayersAndGuessesTheRuleFromTheLeague) {
  const auto reading = reading_of(sample("game.psq"));
  const Header& header = reading.games.at(0).header;
  EXPECT_EQ(header.rules.rule, Rule::Renju);
  EXPECT_THAT(reading.guesses,
              ElementsAre("only the league \"Renju\" hints at a rule; assuming renju"));
  EXPECT_EQ(header.info[InfoField::BlackPlayer], "Zoë.zip");
  EXPECT_EQ(header.info[InfoField::WhitePlayer], "Beta.zip");
  EXPECT_EQ(header.info[InfoField::Result], "");
  EXPECT_EQ(game_of(psq("8,8\n-1\n0,Caro")).header.info[InfoField::Result], "0");
  EXPECT_EQ(game_of("PISKVORKY 20X15, 0:0, 1\n8,8\n5row\nB\n0").header.info[InfoField::WhitePlayer],
            "5row");
  EXPECT_EQ(game_of("Piskvorky 20x15, 0:0, 0, remark").header.rules.size, Size({20, 15}));
  EXPECT_EQ(reading_of(sample("game.psq") + sample("game.psq")).games.size(), 2);
}

TEST(Psq, KeepsWhatComesBeforeTheDamage) {
  for (const std::string bad : {"8,8,0", "16,1,0", "0,1,0", "9,x,0", "9,,0", "12"}) {
    for (const std::string rest : {"", "\n1,1,0", "\nA\nB\n-1"}) {
      const std::string text = psq("8,8,0\n").append(bad).append(rest);
      EXPECT_EQ(line_of(game_of(text)), "h8") << text;
      EXPECT_THAT(warnings_of(text), ElementsAre(StartsWith("line 3, column 1: "))) << text;
    }
  }
  EXPECT_THAT(error_of("Piskvorky 40x40, 0:0, 0"), StartsWith("line 1, column 1: a 40x40 board"));
}

TEST(Piskvork, AnyStatusMayEndAGame) {
  for (const std::string status : {"-1", "-2", "0", "15\r\n"}) {
    for (const std::string& game : {psq("8,8,0\nAnn\nBo\n"), "Ann\nBo\n8,8,0\n"s}) {
      EXPECT_EQ(game_of(game + status).header.info[InfoField::WhitePlayer], "Bo") << game + status;
      EXPECT_THAT(warnings_of(game + status), testing::IsEmpty()) << game + status;
    }
    EXPECT_THAT(warnings_of(psq("8,8,0\n" + status)), testing::IsEmpty()) << status;
  }
  EXPECT_EQ(game_of(psq("8,8,0\nAnn\nBo\n15")).header.info[InfoField::WhitePlayer], "Bo");
}

TEST(Rec, AssumesTheBoardAndNeedsItsNames) {
  const auto reading = reading_of(sample("game.rec"));
  EXPECT_THAT(reading.guesses, Contains("the file names no board size; assuming 20x20"));
  EXPECT_EQ(reading.games.at(0).header.info[InfoField::WhitePlayer], "Beta");
  EXPECT_THAT(error_of("8,8,0\n9,9,31"), HasSubstr("header above them, or two players' names"));
  EXPECT_THAT(warnings_of("A\nB\n8,8,0\n8,8,5"),
              ElementsAre(StartsWith("line 4, column 1: move 2")));
  EXPECT_EQ(line_of(game_of("Ann\nBo\n10,10\n9,9")), "k10 j11");
  EXPECT_EQ(reading_of("1,5,9").format->name, "moves");
}

TEST(Sav, HasTheHeightFirstAndChecksItsCount) {
  EXPECT_EQ(game_of("10\n12\n0").header.rules.size, Size({12, 10}));
  EXPECT_EQ(game_of("15\n2\n1\n7 7").header.rules, RuleSet{.rule = Rule::Renju});
  EXPECT_THAT(reading_of("15\n2\n1\n7 7").guesses, Contains(HasSubstr("a square board")));
  EXPECT_THAT(warnings_of("15\n15\n2\n7 7"), ElementsAre(HasSubstr("announces 2 moves and has 1")));
  EXPECT_THAT(warnings_of("15\n15\n1\n7 7\n8 8"),
              ElementsAre(StartsWith("line 5, column 1: skipped")));
  EXPECT_THAT(warnings_of("15\n15\n2\n7 7\n7 15"), ElementsAre(HasSubstr("off the 15x15 board")));
  EXPECT_EQ(reading_of("7\n5\n3").format->name, "moves");
}

TEST(Openings, CountFromTheCenterOfWhicheverBoard) {
  EXPECT_EQ(line_of(game_of("0,0, 1,-2", {.size = Size{}})), "h8 i10");
  EXPECT_EQ(line_of(game_of("0,0, 1,−2")), "k10 l12");
  EXPECT_EQ(game_of("0,0, 10,-11").header.rules.size, Size({22, 22}));
  EXPECT_THAT(reading_of("7,7\n8,8").guesses,
              Contains(HasSubstr("assuming offsets from the center")));
  EXPECT_EQ(reading_of("1,5, 9,3").format->name, "moves");
}

TEST(Openings, MayBeAnEnginesColumnsAndRows) {
  for (const std::string log : {"7,7 8,6 9,7", "7,7\n8,6\n9,7"}) {
    EXPECT_THAT(reading_of(log).guesses,
                Contains(HasSubstr("starting h8 i9 j8, put a line \"x,y\" above")));
    EXPECT_EQ(line_of(game_of("x,y\n" + log)), "h8 i9 j8");
    EXPECT_EQ(line_of(game_of(log, {.size = Size{}})), "h8 i9 j8");
  }
  EXPECT_EQ(line_of(game_of("My game\nX; Y\n1;5\n2;6")), "b10 c9");
  EXPECT_THAT(warnings_of("x,y\nNaN,7\n8,6"), ElementsAre(StartsWith("line 2, column 1: skipped")));
  EXPECT_EQ(line_of(game_of("10,10 19,0")), "k10 t20");
  EXPECT_THAT(reading_of("7,7 14,14").guesses, Contains(HasSubstr("too large for offsets")));
}

TEST(Openings, ADamagedLineCostsNoOther) {
  for (const std::string bad :
       {"0,0, 1,1, 2", "0,0, 0,0", "0,0, 99,0", "x,0, 1,1", "0,, ,1, 2,2"}) {
    const std::string text = bad + "\n0,0, -1,0";
    EXPECT_EQ(line_of(reading_of(text).games.back()), "k10 j10") << text;
    EXPECT_THAT(warnings_of(text), ElementsAre(StartsWith("line 1, column 1: "))) << text;
  }
}

TEST(Pos, ReadsPassesAndNamesTheByteAtFault) {
  EXPECT_EQ(line_of(game_of("\x03\x00\xF0\xE0"s)), "a15 pass o1");
  EXPECT_THAT(error_of("\x03\x70\x71", {.file_name = "a.pos"}),
              HasSubstr("announces 3 moves and has 2"));
  EXPECT_EQ(to_string(reading_of("\x02\x70\x70", {.file_name = "a.pos"}).warnings.at(0)),
            "byte 2: move 2: h8 is already occupied, by move 1; it is left out, with the rest of "
            "its game");
}

TEST(Pos, DoesNotClaimATextOfTheRightLength) {
  EXPECT_EQ(line_of(game_of("\nh8i9j10k7;")), "h8 i9 j10 k7");
}

}  // namespace
}  // namespace stonelens::test
