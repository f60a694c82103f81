
#include <gmock/gmock.h>

#include "formats/reading.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kRich =
    "(;SZ[15]RU[Renju]PB[Ann]PW[Bo]DT[2024]SLAI[scorer]C[root];B[hh]LB[if:a]SQ[bb]XY[1]"
    "(;W[if]C[good]SLBOOKMARK[];B[ao])(;W[aa]))(;SZ[20];B[aa])";

std::vector<std::string> dropped(std::string_view text, std::string_view format) {
  return converted(text, format).value().dropped;
}

std::string line_in(std::string_view text, std::string_view format) {
  return line_of(game_of(converted(text, format).value().bytes));
}

TEST(Export, WritesWhatOtherProgramsExpect) {
  EXPECT_EQ(converted(kRich, "psq")->bytes,
            "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,6,0\r\n1,15,0\r\nAnn\r\nBo\r\n-1\r\n");
  EXPECT_EQ(converted(kRich, "moves")->bytes, "h8 i10 a1\n");
  EXPECT_EQ(converted("5 1", "moves")->bytes, "5 1\n");
  EXPECT_EQ(converted("5 1", "diagram")->bytes,
            "Tic-tac-toe 3x3, Black to move. X is Black and O is White.\n\n  3 O . .\n  2 . X .\n  "
            "1 . . .\n    a b c\n");
}

TEST(Export, NamesAllThatItDrops) {
  const std::string foreign = "1 SGF property of other programs";
  const std::string info = "the game information (black player, white player, date)";
  EXPECT_THAT(dropped(kRich, "psq"),
              ElementsAre("1 further game", "1 variation", "2 comments", "2 marks", foreign,
                          "the rule (renju)", "the AI settings", "the game information (date)"));
  EXPECT_THAT(dropped(kRich, "lib"), ElementsAre("1 further game", "1 mark", foreign,
                                                 "the rule (renju)", "the AI settings", info));
  EXPECT_THAT(dropped(kRich, "moves"),
              ElementsAre("1 further game", "1 variation", "2 comments", "2 marks", foreign,
                          "the rule (renju)", "the AI settings", info));
  EXPECT_THAT(dropped(kRich, "diagram"),
              ElementsAre("1 further game", "1 variation", "2 comments", "2 marks", foreign,
                          "the AI settings", "the order of 2 moves", "1 later move", info));
  EXPECT_THAT(dropped("(;SZ[7:6]SLCONNECT[4];B[aa])", "moves"),
              ElementsAre("the board size (7x6)", "the winning length (4)"));
  for (const std::string_view format : {"sgf", "psq", "lib", "moves"})
    EXPECT_THAT(dropped("h8 i9", format), IsEmpty());
}

TEST(Export, WritesAnOpeningSetUpAsMoves) {
  const std::string_view text = "(;AB[hh][ih]AW[aa];W[bb])";
  for (const std::string_view format : {"psq", "lib", "moves"}) {
    EXPECT_EQ(line_in(text, format), "h8 a15 i8 b14");
    EXPECT_THAT(dropped(text, format), ElementsAre("the set-up (written as 3 moves)"));
  }
}

TEST(Export, KeepsColorsByPassingOrEndsTheLine) {
  const std::string_view twice = "(;B[hh];B[ih];W[aa])";
  EXPECT_EQ(line_in(twice, "lib"), "h8 pass i8 a15");
  EXPECT_THAT(dropped(twice, "moves"),
              ElementsAre("the turn order of 1 move (a pass is put before each)"));
  EXPECT_EQ(line_in(twice, "psq"), "h8");
  EXPECT_THAT(dropped(twice, "psq"), ElementsAre("everything from a move out of turn on"));
  EXPECT_THAT(dropped("h8 pass i9", "psq"), ElementsAre("everything from a pass on"));
  EXPECT_EQ(line_in("(;B[hh];W[];W[aa])", "moves"), "h8 pass");
  EXPECT_EQ(line_in("(;B[hh](;AE[hh];W[hh])(;W[aa]))", "lib"), "h8 a15");
  EXPECT_THAT(dropped("(;B[hh];AE[hh];W[hh])", "lib"), ElementsAre("everything from a set-up on"));
}

TEST(Export, SaysThatAnEmptyVariationIsGone) {
  EXPECT_THAT(dropped("(;B[hh](;)(;W[aa]))", "lib"), ElementsAre("variations without a move"));
  EXPECT_THAT(dropped("(;B[hh];;W[aa];)", "lib"), IsEmpty());
}

TEST(Export, APlayersNameOrACommentDoesNotChangeTheFormat) {
  EXPECT_EQ(line_in("(;PB[Ann (;]PW[<database>];B[hh])", "psq"), "h8");
  EXPECT_EQ(line_in("(;C[See\nPiskvorky 15x15, 0:0, 0\n1,1,0];B[hh])", "sgf"), "h8");
}

TEST(Export, LeavesOutANameThatAReaderWouldSkip) {
  EXPECT_THAT(dropped("(;PB[Ann]PW[```Kask];B[hh])", "psq"),
              testing::Contains("the game information (black player, white player)"));
}

TEST(Export, RefusesToWriteAnotherGame) {
  EXPECT_THAT(refusal_of("(;SZ[20];B[hh])", "lib"), HasSubstr("this board is 20x20"));
  EXPECT_THAT(refusal_of("(;AB[hh][ih][jh]AW[aa])", "moves"), HasSubstr("set-up stones"));
  EXPECT_THAT(refusal_of("(;W[hh])", "psq"), HasSubstr("starts with a move out of turn"));
  EXPECT_THAT(refusal_of("(;SZ[4]SLCONNECT[3];B[aa])", "psq"), HasSubstr("no winning length"));
  EXPECT_THAT(refusal_of("(;SZ[15])", "moves"), HasSubstr("no moves"));
}

TEST(Export, AMoveListKeepsItsGamesApart) {
  for (const std::string_view text : {"(;B[hh])(;B[aa];W[bb])", "(;B[hh])(;B[aa];W[bb];B[cc])"}) {
    EXPECT_EQ(saved(reading_of(converted(text, "moves")->bytes).games),
              saved(reading_of(text).games));
  }
}

}  // namespace
}  // namespace stonelens::test
