
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* kBoxes = R"(
┌───┬───┬───┐
│ X │ O │   │
├───┼───┼───┤
│   │   │   │
├───┼───┼───┤
│   │   │ X │
└───┴───┴───┘)";

Position position_of(std::string_view text) {
  return game_at(game_of(text), NodeId::Root).position();
}

TEST(Diagram, ReadsEveryWayOfDrawing) {
  const Position expected = set_up(kTicTacToe, "a3 c1", "b3", Side::White);
  for (const std::string_view text :
       {"XO.\n...\n..X",
        "x o .\n. . .\n. . x",
        "XO-\n---\n--X",
        "X O _\n_ _ _\n_ _ X",
        "●○·\n···\n··●",
        "@ O +\n+ + +\n+ + @",
        "X,O,\n,,\n,,X",
        "X;O;.\n.;.;.\n.;.;X",
        "X\tO\t.\n.\t.\t.\n.\t.\tX",
        "X|O| \n-+-+-\n | | \n-+-+-\n | |X",
        "+---+\n|XO.|\n|...|\n|..X|\n+---+",
        "---\nXO.\n...\n..X\n---",
        "●─○─┐\n├─┼─┤\n└─┴─●",
        "X-O-+\n+-+-+\n+-+-X",
        kBoxes,
        "| X || O ||   |\n|   ||   ||   |\n|   ||   || X |",
        "[X][O][ ]\n[ ][ ][ ]\n[ ][ ][X]",
        "●─○─╮\n│ │ │\n├─┼─┤\n│ │ │\n╰─┴─●",
        "　ＡＢＣ\n３●○╗\n２╠╬╣\n１╚╩⬤",
        "│ 3 │ ● │ ○ │   │\n│ 2 │   │   │   │\n│ 1 │   │   │ ● │\n│   │ a │ b │ c │",
        "X|O|\n||\n||X",
        "  A B C\n3 X O . 3\n2 . . . 2\n1 . .(X)1\n  A B C",
        "  | a | b | c |\n3 | X | O |   |\n2 |   |   |   |\n1 |   |   | X |"}) {
    SCOPED_TRACE(text);
    EXPECT_TRUE(position_of(text) == expected);
    EXPECT_THAT(reading_of(text).guesses, Contains(HasSubstr("by the stone counts it is white")));
  }
}

TEST(Diagram, BelievesTheWordsAroundIt) {
  for (const std::string words :
       {"Black to move", "X to play.", "Turn: black", "side to move: X", "Black\u00A0to move",
        "Puzzle 3: Black to move", "**No. 3 - X to play and win in two**", "第3题 黑先胜",
        "Black’s turn"}) {
    EXPECT_EQ(position_of("X..\n...\n...\n" + words).turn, Side::Black) << words;
  }
  const Study study =
      game_of("Problem 4\nFreestyle 4x3, 3 in a row\nX...\n....\n....\nFind the win.");
  EXPECT_EQ(study.header.rules, RuleSet({Rule::Freestyle, {4, 3}, 3}));
  EXPECT_EQ(study.header.info[InfoField::Name], "Problem 4");
  EXPECT_EQ(error_of("X..\n...\n...\nToo..."), "accepted");
  EXPECT_EQ(study.tree.notes(NodeId::Root).comment, "Find the win.");
}

TEST(Diagram, SeveralInOneTextAreAPositionEach) {
  const std::vector<std::string> boards = {"X..\n...\n...\n", std::string(kBoxes).substr(1) + "\n",
                                           "┌┬┐\n├●┤\n└┴┘\n", "3 ...\n2 ...\n1 ..X\n",
                                           "┌┬┬┬┐\n├┼┼┼┤\n├┼●┼┤\n├┼┼┼┤\n└┴┴┴┘\n"};
  for (const std::string& first : boards) {
    for (const std::string& second : boards) {
      for (const std::string& text :
           {fmt::format("Puzzle 1: White to move\n{}Puzzle 2: Black to move\n{}", first, second),
            fmt::format("{}White to move\n\n{}Black to move", first, second),
            fmt::format("One\n{}White to move\nTwo\n{}Black to move", first, second),
            fmt::format("White to move\n{}\n{}Black to move", first, second)}) {
        SCOPED_TRACE(text);
        const auto games = reading_of(text).games;
        ASSERT_EQ(games.size(), 2);
        EXPECT_TRUE(game_at(games[0], NodeId::Root).position() ==
                    position_of(first + "White to move"));
        EXPECT_TRUE(game_at(games[1], NodeId::Root).position() ==
                    position_of(second + "Black to move"));
      }
    }
  }
  const std::string wide = converted("(;SZ[7:6]RU[Renju];B[aa])", "diagram")->bytes;
  const auto games = reading_of(wide + wide + "Puzzle 3" + wide.substr(wide.find('\n'))).games;
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(games[2].header.rules, RuleSet({Rule::Renju, {7, 6}}));
  EXPECT_EQ(games[2].header.info[InfoField::Name], "Puzzle 3");
}

TEST(Diagram, SaysWhatItAssumes) {
  EXPECT_EQ(game_of("O..\n...\n...").header.starter, Symbol::O);
  EXPECT_TRUE(position_of("O..\n...\n...") == set_up(kTicTacToe, "a3", "", Side::White));
  EXPECT_THAT(reading_of("O..\n...\n...").guesses, Contains(HasSubstr("assuming that O did")));
  EXPECT_THAT(reading_of("1 X..\n2 ...\n3 ...").guesses, Contains(HasSubstr("renumbered")));
  EXPECT_THAT(reading_of("X..\n...\n...\nXO.\n...\n...").guesses,
              Contains(HasSubstr("not square")));
}

TEST(Diagram, NamesWhatItCannotRead) {
  EXPECT_EQ(error_of("XO.\n....\n..X"),
            "line 2, column 1: this row has 4 points, and the first has 3");
  EXPECT_THAT(error_of("XO.\n...\n.?X"), StartsWith("line 3, column 2: \"?\" is no stone"));
  EXPECT_THAT(error_of("4 XO.\n3 ...\n1 ..X"), StartsWith("line 3, column 1: the row numbers"));
  EXPECT_THAT(error_of("9 XO.\n8 ...\n7 ..X"), HasSubstr("a part of a board"));
  EXPECT_THAT(error_of("ghi\nXO.\n...\n..X"), HasSubstr("a part of a board"));
  EXPECT_THAT(error_of("XO.\n...\nThen\n..X"),
              StartsWith("line 3, column 1: \"Then\" stands between"));
  EXPECT_THAT(error_of("Renju 15x15\nXO.\n...\n..X"), HasSubstr("is 3x3, not 15x15"));
  EXPECT_THAT(error_of(repeated("X....\n", 27)), HasSubstr("a 5x27 board is not possible"));
  EXPECT_THAT(error_of(repeated("X..\n", formats::kMaxDiagramBytes)), HasSubstr("limit"));
}

TEST(Diagram, IsOfTheCursorAndReadsBackWithoutAGuess) {
  for (const std::string_view text : {"(;SZ[15]RU[Renju];B[hh];W[if]SLBOOKMARK[];B[aa])",
                                      "(;SZ[26:4]SLRULE[freestyle]SLCONNECT[4]AW[za]PL[W])",
                                      "(;SZ[3]SLRULE[tictactoe]SLSTARTER[O];B[bb])"}) {
    const Study study = game_of(text);
    const auto copy = reading_of(converted(text, "diagram")->bytes);
    EXPECT_TRUE(game_at(copy.games.at(0), NodeId::Root).position() ==
                game_at(study, study.cursor()).position());
    EXPECT_TRUE(copy.games.at(0).header == study.header);
    EXPECT_THAT(copy.guesses, IsEmpty());
  }
}

}  // namespace
}  // namespace stonelens::test
