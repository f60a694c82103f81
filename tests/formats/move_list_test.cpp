#include "formats/move_list.hpp"

#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const Study& game : reading_of(text).games) lines.push_back(line_of(game));
  return lines;
}

std::string parsed(std::string_view text, const RuleSet& rules = {}) {
  const auto moves = formats::parse_moves(text, rules);
  return moves ? formats::write_moves(*moves, rules.size) : to_string(moves.error());
}

TEST(MoveList, ReadsEverySpellingOfOneGame) {
  for (const std::string_view text :
       {"h8i9j10", "h8 i9 j10", "H8, I9, J10", "h8;i9;j10;", "1. h8 i9 2. j10 1-0",
        "1)h8 2)i9 3)j10", "\r\n1. h8 i9\r\n\r\n2. j10 1/2-1/2\r\n", "h8\ni9\nj10", "h8 i9\nj10",
        "h8，i9\u00A0j10"}) {
    EXPECT_THAT(lines_of(text), ElementsAre("h8 i9 j10")) << text;
    EXPECT_EQ(parsed(text), "h8 i9 j10") << text;
  }
}

TEST(MoveList, APassUsesUpATurn) {
  EXPECT_THAT(
      main_line(game_of("h8PASSi9").tree),
      ElementsAre(Move{Side::Black, at("h8")}, Move{Side::White}, Move{Side::Black, at("i9")}));
}

TEST(MoveList, CellNumbersMeanTicTacToe) {
  const Study study = game_of("1 5 9", {.fallback = usual(Rule::Renju)});
  EXPECT_EQ(study.header.rules, kTicTacToe);
  EXPECT_EQ(line_of(study), "a3 b2 c1");
  EXPECT_EQ(line_of(game_of("b2 1", {.fallback = kTicTacToe})), "b2 a3");
  EXPECT_EQ(parsed("1. 1 5 2. 9", kTicTacToe), "a3 b2 c1");
  EXPECT_THAT(error_of("1 5 9", {.rule = Rule::Renju}), HasSubstr("\"1\" is not a point"));
  EXPECT_THAT(error_of("1 5 9."), StartsWith("line 1, column 5: \"9.\" is a move number"));
}

TEST(MoveList, TellsOneGameFromMany) {
  const std::string long_lines = "h8 i9 j10\nh8 h9";
  EXPECT_THAT(lines_of(long_lines), ElementsAre("h8 i9 j10", "h8 h9"));
  EXPECT_THAT(reading_of(long_lines).guesses, Contains(HasSubstr("each is a game")));
  const std::string numbered = "1. h8 i9 2. j10\na1\n3. a2\n1. h8";
  EXPECT_THAT(lines_of(numbered), ElementsAre("h8 i9 j10 a1 a2", "h8"));
  EXPECT_THAT(reading_of(numbered).guesses, Not(Contains(HasSubstr("each is a game"))));
}

TEST(MoveList, AWinnerStartsAGame) {
  const auto games = reading_of("white h8 i9\nunknown h8\nBlack a1\ndraw h8 a1\nh8 b2\n1-0").games;
  ASSERT_EQ(games.size(), 5);
  EXPECT_EQ(games[3].header.info[InfoField::Result], "0");
  EXPECT_EQ(games[4].header.info[InfoField::Result], "B+");
  EXPECT_EQ(games[0].header.info[InfoField::Result], "W+");
  EXPECT_EQ(games[1].header.info[InfoField::Result], "");
  EXPECT_EQ(games[2].header.info[InfoField::Result], "B+");
}

TEST(MoveList, GuessesTheBoardAndTheLettering) {
  EXPECT_EQ(game_of("h8 q3").header.rules.size, Size({20, 20}));
  EXPECT_EQ(game_of("i8 p3").header.rules.size, Size({20, 20}));
  EXPECT_EQ(game_of("a22").header.rules.size, Size({22, 22}));
  EXPECT_EQ(line_of(game_of("h8 j9 p15")), "h8 i9 o15");
  EXPECT_THAT(reading_of("h8 j9 p15").guesses, Contains(HasSubstr("skip i")));
  EXPECT_EQ(line_of(game_of("h8 j9 p15", {.size = Size{19, 19}})), "h8 j9 p15");
  EXPECT_EQ(line_of(game_of("hhhghi")), "h8 h9 h7");
  EXPECT_THAT(reading_of("hhhghi").guesses, Contains(HasSubstr("pairs of letters")));
  EXPECT_THAT(error_of("some text"), HasSubstr("not the start of a game"));
}

TEST(MoveList, NamesTheBadMoveAndItsPlace) {
  EXPECT_EQ(error_of("h8 i9\nH8"), "line 2, column 1: move 3: H8 is already occupied, by move 1");
  EXPECT_THAT(error_of("h8 a99"),
              StartsWith("line 1, column 4: move 2: a99 is off the 15x15 board"));
  EXPECT_THAT(error_of("h8 i9 oops"),
              StartsWith("line 1, column 7: move 3: \"oops\" is not a point"));
  EXPECT_THAT(error_of("h8 i123"), HasSubstr("\"i123\" is not a point"));
  EXPECT_THAT(error_of("1-0", {.file_name = "a.txt"}), HasSubstr("no moves"));
}

TEST(MoveList, OneDamagedGameDoesNotCostTheOthers) {
  const std::string text = "h8 i9 h8 a1\nh8 h9 h10";
  EXPECT_THAT(lines_of(text), ElementsAre("h8 i9", "h8 h9 h10"));
  EXPECT_THAT(warnings_of(text),
              ElementsAre(StartsWith("line 1, column 7: move 3: h8 is already")));
}

TEST(MoveList, TakesOtherSeparatorsAndNumberings) {
  for (const std::string_view text : {"h8-i9-j10",
                                      "h8 – i9 – j10.",
                                      "h8 -> i9 → j10",
                                      "h8/i9|j10",
                                      "h8\ti9\tj10",
                                      R"(["h8", "i9", "j10"])",
                                      "h8! i9?? j10 resigns",
                                      "1: h8 2: i9 3: j10",
                                      "(1) h8 (2) i9 (3) j10",
                                      "#1 h8 #2 i9 #3 j10",
                                      "1、h8 2、i9 3、j10",
                                      "1\th8\ti9\n2\tj10",
                                      "1. h8\n1... i9\n2. j10",
                                      "- h8\n- i9\n- j10",
                                      "Black: h8\nWhite: i9\nBlack: j10",
                                      "1. Black h8\n2. White i9\n3. Black j10",
                                      "Moves: h8 i9 j10",
                                      "B h8\nW i9\nB j10",
                                      "h8 i9 j10 Black wins",
                                      "```text\nh8 i9 j10\n```"}) {
    EXPECT_THAT(lines_of(text), ElementsAre("h8 i9 j10")) << text;
    EXPECT_THAT(warnings_of(text), IsEmpty()) << text;
  }
}

TEST(MoveList, KeepsATitleAndSaysSo) {
  for (const std::string title : {"Game", "Opening D4 study", "2024-05-01", "1. Introduction",
                                  "Black to win", "連珠", "3 wins"}) {
    const auto reading = reading_of(title + "\n\nh8 i9 j10");
    EXPECT_EQ(line_of(reading.games.at(0)), "h8 i9 j10");
    EXPECT_EQ(reading.games.at(0).header.info[InfoField::Name], title);
    EXPECT_THAT(reading.guesses, Contains(HasSubstr("a title")));
  }
  EXPECT_THAT(lines_of("Game 1: h8 i9\nGame 2: h8 h9"), ElementsAre("h8 i9", "h8 h9"));
  EXPECT_THAT(lines_of("First\nh8 i9\n\nSecond\nh8 h9"), ElementsAre("h8 i9", "h8 h9"));
  EXPECT_THAT(lines_of("1. h8 i9 j10\n2. h8 h9 h10"), ElementsAre("h8 i9 j10", "h8 h9 h10"));
}

TEST(MoveList, ReadsTagsCommentsAndTheResult) {
  const auto games = reading_of(
                         "[Black \"Ann\"]\nWhite: Bo\nRule: Renju\n[Size \"19\"]\n[Clock \"5\"]\n"
                         "h8 {Why not?} i9 j10\nk11 0-1\n\n[Black \"Cy\"]\na1\nResult: 1-0")
                         .games;
  ASSERT_EQ(games.size(), 2);
  const GameInfo& info = games[0].header.info;
  EXPECT_EQ(games[0].header.rules, RuleSet({Rule::Renju, {19, 19}}));
  EXPECT_EQ(line_of(games[0]), "h8 i9 j10 k11");
  EXPECT_EQ(info[InfoField::BlackPlayer], "Ann");
  EXPECT_EQ(info[InfoField::WhitePlayer], "Bo");
  EXPECT_EQ(info[InfoField::Result], "W+");
  EXPECT_EQ(info[InfoField::Comment], "[Clock \"5\"]");
  EXPECT_EQ(games[0].tree.notes(games[0].tree.first_child(NodeId::Root)).comment, "Why not?");
  EXPECT_EQ(games[1].header.info[InfoField::Result], "B+");
  EXPECT_THAT(error_of("Size: 15\nh8\nSize: 20\nh8"),
              StartsWith("line 3, column 7: \"20\" differs"));
}

TEST(MoveList, DoesNotTakeAMistakeForATitleOrASeparator) {
  EXPECT_THAT(error_of("hh8 i9 j10\nk11"), StartsWith("line 1, column 1: move 1: \"hh8\" is not"));
  EXPECT_THAT(error_of("h8\ni9\njj\nk11"), StartsWith("line 3, column 1: move 3: \"jj\" is not"));
  EXPECT_THAT(error_of("h8 i9 (j10) k11"), HasSubstr("\"(j10)\" is not a point"));
  EXPECT_THAT(error_of("Black: h8 i8 j8\nWhite: a1"), HasSubstr("i8 is not named as white's"));
  EXPECT_THAT(warnings_of("1. h8 i9 2. j10 3. k11 a1"),
              ElementsAre(HasSubstr("\"3.\" does not fit behind 3 moves")));
  EXPECT_THAT(warnings_of("h8 i9\nThanks"), ElementsAre(StartsWith("line 2, column 1: skipped")));
}

TEST(ParseMoves, GuessesNothing) {
  EXPECT_THAT(parsed(" "), IsEmpty());
  EXPECT_THAT(parsed("h8 p8"), StartsWith("move 2: p8 is off the 15x15 board"));
  EXPECT_THAT(parsed("hhhg"), StartsWith("move 1: \"hhhg\" is not a point"));
  EXPECT_THAT(parsed("h8 5"), StartsWith("move 2: \"5\" is not a point"));
  EXPECT_THAT(parsed("5 0", kTicTacToe), HasSubstr("a cell from 1 to 9"));
  EXPECT_EQ(parsed("5 b2", kTicTacToe), "move 2: b2 is already occupied, by move 1");
}

TEST(ParseMoves, StartsWithTheGivenSide) {
  EXPECT_THAT(formats::parse_moves("h8", {}, Side::White).value(),
              ElementsAre(Move{Side::White, at("h8")}));
}

TEST(WriteMoves, KeepsColorsByPassing) {
  const std::vector<Move> moves = {{Side::Black, at("h8")}, {Side::Black, at("i9")}};
  EXPECT_EQ(formats::write_moves(moves, {}), "h8 pass i9");
}

}  // namespace
}  // namespace stonelens::test
