#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string root_comment(const std::string& value) {
  return game_of("(;C[" + value + "])").tree.notes(NodeId::Root).comment;
}

Side turn_at_root(std::string_view sgf) {
  return game_at(game_of(sgf), NodeId::Root).position().turn;
}

TEST(Sgf, ReadsEverySpellingOfOneGame) {
  for (const std::string_view sgf : {
           "(;FF[4]GM[4]SZ[15];B[hh];W[if])",
           "\r\n\r\n( ;\r\nGM [1] SZ[ 15 ]\r\n; B [hh] ; W[if] ; )\r\n",
           "\xEF\xBB\xBF(;B[hh];W[if])",
           "(;GM[5]SZ[15]B[hh]W[if])",
           "(;SiZe[15];Black[hh];White[if])",
           "(;sz[15];b[HH];w[IF])",
           "(SZ[15];B[hh](W[if])())",
           "(;SZ[15]SZ[15]KM[]RU[];;B[hh](;W[if])(;W[aa]))",
       }) {
    EXPECT_EQ(line_of(game_of(sgf)), "h8 i10") << sgf;
    EXPECT_THAT(warnings_of(sgf), IsEmpty()) << sgf;
  }
}

TEST(Sgf, TakesColorsFromTheProperties) {
  const auto moves = main_line(game_of("(;W[aa];W[bb];B[])").tree);
  EXPECT_THAT(moves, ElementsAre(Move{Side::White, Point(0, 0)}, Move{Side::White, Point(1, 1)},
                                 Move{Side::Black}));
}

TEST(Sgf, TtIsAPassOnlyWhereItIsNoPoint) {
  EXPECT_EQ(line_of(game_of("(;SZ[19];B[tt])")), "pass");
  EXPECT_EQ(line_of(game_of("(;B[tt])")), "pass");
  EXPECT_EQ(line_of(game_of("(;SZ[20];B[tt])")), "t1");
  EXPECT_EQ(line_of(game_of("(;SZ[15];B[tt])", {.size = Size{20, 20}})), "pass");
}

TEST(Sgf, UndoesEscapesAndLineBreaks) {
  EXPECT_EQ(root_comment("a\\]b\\\\c\\:(;[)"), "a]b\\c:(;[)");
  EXPECT_EQ(root_comment("soft\\\r\nbreak"), "softbreak");
  EXPECT_EQ(root_comment("1\r\n2\n\r3\r4\n\n5\b6\t7"), "1\n2\n3\n4\n\n5\n6 7");
  EXPECT_EQ(root_comment("one]C[two"), "one\ntwo");
  EXPECT_EQ(game_of("(;PB[ Li\nWei ])").header.info[InfoField::BlackPlayer], "Li Wei");
}

TEST(Sgf, ExpandsRectanglesAndMergesRepeatedProperties) {
  const Study study = game_of("(;AB[aa:bc]AB[hh]LB[aa:x\\:y]LB[bb:z]AR[aa:cc]SQ[oo:no])");
  EXPECT_EQ(game_at(study, NodeId::Root).position().board.count(Cell::Black), 7);
  EXPECT_THAT(
      study.tree.notes(NodeId::Root).marks,
      ElementsAre(Mark{MarkKind::Label, {0, 0}, {}, "x:y"}, Mark{MarkKind::Label, {1, 1}, {}, "z"},
                  Mark{MarkKind::Arrow, {0, 0}, {2, 2}}, Mark{MarkKind::Square, {13, 14}},
                  Mark{MarkKind::Square, {14, 14}}));
}

TEST(Sgf, KeepsUnknownProperties) {
  const Study study = game_of("(;5A[gg]TE[five\\]]5A[hh];B[hh]BM[2])");
  EXPECT_THAT(study.tree.foreign(NodeId::Root),
              ElementsAre(ForeignProperty{"5A", {"gg", "hh"}}, ForeignProperty{"TE", {"five\\]"}}));
  EXPECT_THAT(saved({study}), HasSubstr(";B[hh]BM[2]"));
  EXPECT_THAT(saved({study}), HasSubstr("FA[gg][hh]"));
  EXPECT_THAT(saved({game_of("(;B[hh]1B[x])")}), HasSubstr(";B[hh]XBB[x]"));
}

TEST(Sgf, ACommentMayQuoteSgfOrLackAnEscape) {
  const Study valid = game_of("(;SZ[15];B[hh]C[A pass is written ;B[\\]];W[hi])");
  EXPECT_EQ(line_of(valid), "h8 h7");
  EXPECT_EQ(valid.tree.notes(valid.tree.first_child(NodeId::Root)).comment,
            "A pass is written ;B[]");
  for (const std::string text : {"Ann [3d]: nice :) ", "see [1]", "smile :] (really); yes",
                                 "Ann [3d]: hi\nBob [2k]: a [b] c"}) {
    const auto reading = reading_of(fmt::format("(;SZ[15];B[hh]C[{0}];W[hi]N[{0}];B[ii])", text));
    const Study& game = reading.games.at(0);
    EXPECT_EQ(line_of(game), "h8 h7 i7");
    EXPECT_EQ(game.tree.notes(game.tree.first_child(NodeId::Root)).comment, text);
    EXPECT_THAT(reading.warnings.at(0).message, HasSubstr("lacks its backslash"));
    expect_round_trip(reading.games);
  }
  EXPECT_EQ(game_of("(;PB[Ann [3d]]PW[Bo])").header.info[InfoField::BlackPlayer], "Ann [3d]");
  EXPECT_EQ(line_of(game_of("(;C[hi] --- ;B[hh]C[a] junk W[hi])")), "h8 h7");
}

TEST(Sgf, FindsTheInformationAnywhereOnTheMainLine) {
  const Study study =
      game_of("(;PW[Bo];RU[Renju]PB[Ann]PW[Cy];B[hh]DT[2024](;W[aa]RE[B+R])(;W[bb]EV[Cup]))");
  using Entry = GameInfo::Entry;
  EXPECT_THAT(study.header.info.entries(),
              ElementsAre(Entry(InfoField::BlackPlayer, "Ann"), Entry(InfoField::WhitePlayer, "Bo"),
                          Entry(InfoField::Date, "2024"), Entry(InfoField::Result, "B+R")));
  EXPECT_EQ(study.header.rules.rule, Rule::Renju);
  EXPECT_THAT(saved({study}), AllOf(HasSubstr("PW[Cy]"), HasSubstr("EV[Cup]")));
  expect_round_trip({study});
}

TEST(Sgf, WritesADateAndAResultInItsOwnSpellingAndKeepsWhatWasTyped) {
  const std::vector<std::pair<std::string, std::string>> dates = {
      {"2024.5.1", "2024-05-01"},
      {"2024年04月25日", "2024-04-25"},
      {"20240501", "2024-05-01"},
      {"1st of May 2024", "2024-05-01"},
      {"Sept. 3, 2024", "2024-09-03"},
      {"1.5.2024", "2024-05-01"},
      {"25/4/2024", "2024-04-25"},
      {"4/25/2024", "2024-04-25"},
      {"1/5/2024", "2024"},
      {"May 2024", "2024-05"},
      {"2023-05-24T16:49:28", "2023-05-24"},
      {"2023-02-30", "2023"},
      {"Round 3, 2024", "2024"},
      {"2024-05-01,02", "2024-05-01,02"}};
  Study study;
  study.header.info.set(InfoField::Result, "1-0");
  for (const auto& [typed, written] : dates) {
    study.header.info.set(InfoField::Date, typed);
    EXPECT_THAT(saved({study}), HasSubstr("DT[" + written + "]RE[B+]")) << typed;
    expect_round_trip({study});
  }
  study.header.info.set(InfoField::Date, "last spring");
  EXPECT_THAT(saved({study}), testing::Not(HasSubstr("DT[")));
  expect_round_trip({study});
  EXPECT_EQ(game_of("(;DT[2025]SLDATE[1 May 2024])").header.info[InfoField::Date], "2025");
}

TEST(Sgf, FindsTheSideToMoveAfterASetUp) {
  EXPECT_EQ(turn_at_root("(;AB[aa]PL[B];W[bb])"), Side::Black);
  EXPECT_EQ(turn_at_root("(;AB[aa]AW[cc];C[x](;W[bb])(;B[bb]))"), Side::White);
  EXPECT_EQ(turn_at_root("(;AB[aa]B[bb])"), Side::Black);
  EXPECT_EQ(turn_at_root("(;AB[aa]AW[cc])"), Side::Black);
  EXPECT_EQ(turn_at_root("(;AB[aa][bb]AW[cc])"), Side::White);
  const Study study = game_of("(;(;AB[aa])(;B[bb]))");
  EXPECT_EQ(game_at(study, study.cursor()).position().turn, Side::White);
}

TEST(Sgf, APointIsFreeAgainInAnotherVariationOrOnceErased) {
  EXPECT_THAT(warnings_of("(;B[aa](;W[bb];AE[aa];W[aa])(;W[cc];B[bb]))"), IsEmpty());
  EXPECT_THAT(warnings_of("(;B[aa](;AE[aa])(;W[aa]))"), ElementsAre(HasSubstr("occupied")));
}

TEST(Sgf, DropsABadBranchAndKeepsTheRest) {
  const std::string sgf = "(;SZ[15];B[hh]\n(;W[hh](;B[aa])(;B[bb]))\n(;W[pp])\n(;W[h8])\n(;W[if]))";
  EXPECT_EQ(line_of(game_of(sgf)), "h8 i10");
  EXPECT_EQ(count_moves(game_of(sgf).tree), 2);
  EXPECT_THAT(warnings_of(sgf),
              ElementsAre(StartsWith("line 2, column 3: move 2: h8 is already occupied"),
                          StartsWith("line 3, column 3: move 2: \"pp\" is off the 15x15 board"),
                          StartsWith("line 4, column 3: move 2: \"h8\" is not a point")));
}

TEST(Sgf, SaysWhatItSkips) {
  const std::string dashes = "(;GM[4]SZ[15];B[hh] --- ;W[hi])";
  EXPECT_EQ(line_of(game_of(dashes)), "h8 h7");
  EXPECT_THAT(warnings_of(dashes), ElementsAre(StartsWith("line 1, column 21: skipped \"---\"")));
  EXPECT_THAT(warnings_of("連珠 (final)\r\n(;C[連珠]);W[aa])"),
              ElementsAre(StartsWith("line 1, column 1: skipped \"連珠 (final)\""),
                          StartsWith("line 2, column 9: skipped \";W[aa])\"")));
  for (const std::string_view sgf :
       {"(;SZ[15]AB[zz])", "(;LB[aa])", "(;PL[X])", "(;SZ[15]SZ[19])", "(;AB[aa]AW[aa])",
        "(;B[aa][bb])", "(;(;B[aa]);B[bb])", "(;SLSEED[-1])", "(;SLSTARTER[Y])"}) {
    EXPECT_THAT(warnings_of(sgf), ElementsAre(StartsWith("line 1, column "))) << sgf;
  }
}

TEST(Sgf, BrokenSyntaxIsAnErrorWithItsPlace) {
  EXPECT_THAT(error_of("(;SZ[15]\n;B[hh]C[never"),
              StartsWith("line 2, column 8: this \"[\" is never closed"));
  EXPECT_THAT(error_of("(;SZ[15]\n(;B[hh]\n;W[aa]"),
              StartsWith("line 3, column 7: the file ends before the \"(\" of line 2"));
  EXPECT_THAT(error_of("(;B[hh;W[hi])"), StartsWith("line 1, column 5: a \"]\" is missing"));
  EXPECT_THAT(error_of("(;C[good\n;W[hi])"), StartsWith("line 1, column 5: a \"]\" is missing"));
  EXPECT_THAT(error_of("print(moves[0])"), HasSubstr("not the start of a game"));
  EXPECT_THAT(error_of("(;SZ[big])"), StartsWith("line 1, column 3: \"big\" is not a board size"));
  EXPECT_THAT(error_of("(;SZ[52])"), StartsWith("line 1, column 3: a 52x52 board is not possible"));
  EXPECT_THAT(error_of("\n <html>", {.file_name = "GAME.SGF"}),
              StartsWith("line 2, column 2: this is not SGF"));
  EXPECT_THAT(error_of("\n <html>"),
              StartsWith("line 2, column 2: \"<html>\" is not the start of a game"));
  EXPECT_THAT(error_of(std::string("\x7F\0(;)", 5)), HasSubstr("binary"));
  EXPECT_THAT(error_of(" \n", {.file_name = "a.sgf"}), HasSubstr("empty"));
}

TEST(Sgf, KnowsTheNamesOfRules) {
  using enum Rule;
  const std::vector<std::pair<std::string, Rule>> names = {
      {"Renju", Renju}, {"Soosyrv-8", Renju}, {"RIF", Renju},           {"4", Renju},
      {"1", Standard},  {"0", Freestyle},     {"FREESTYLE", Freestyle}, {"Caro exact", CaroExact}};
  for (const auto& [words, rule] : names) {
    const auto reading = reading_of("(;SZ[15]RU[" + words + "])");
    EXPECT_EQ(reading.games[0].header.rules.rule, rule) << words;
    EXPECT_THAT(reading.guesses, IsEmpty()) << words;
  }
  EXPECT_EQ(game_of("(;RU[Soosyrv-8])").header.info[InfoField::RuleName], "Soosyrv-8");
  EXPECT_EQ(game_of("(;RU[renju])").header.info[InfoField::RuleName], "");
  EXPECT_EQ(game_of("(;GN[final, Sakata rule])").header.rules.rule, Renju);
  EXPECT_EQ(game_of("(;GN[A terrific game])").header.rules.rule, Freestyle);
}

TEST(Sgf, SaysWhatItAssumes) {
  EXPECT_THAT(reading_of("(;B[hh])(;B[aa])").guesses,
              ElementsAre("the file names no board size; assuming 15x15",
                          "the file names no rule; assuming freestyle"));
  EXPECT_THAT(reading_of("(;RU[Gomoku])").guesses, Contains(HasSubstr("overline")));
  EXPECT_THAT(reading_of("(;RU[Ing])").guesses, Contains(HasSubstr("\"Ing\" is not known")));
  EXPECT_THAT(reading_of("(;GM[1])").guesses, Contains(HasSubstr("a game of Go")));
  EXPECT_THAT(reading_of("(;GM[3])").guesses, Contains(HasSubstr("another game")));
  EXPECT_EQ(game_of("(;B[hh];W[pa])").header.rules.size, Size({19, 19}));
  EXPECT_EQ(game_of("(;AB[aa:av])").header.rules.size, Size({22, 22}));
  EXPECT_EQ(game_of("(;;SZ[9];B[aa])").header.rules.size, Size({9, 9}));
  EXPECT_EQ(game_of("(;SZ[3];B[bb])").header.rules, kTicTacToe);
}

TEST(Sgf, TheUserOverridesTheFileAndTheFileTheFallback) {
  const std::string four = "(;SZ[9]RU[Freestyle]SLCONNECT[4])";
  const RuleSet renju = usual(Rule::Renju);
  EXPECT_EQ(game_of(four, {.fallback = renju}).header.rules, RuleSet({Rule::Freestyle, {9, 9}, 4}));
  EXPECT_EQ(game_of(four, {.rule = Rule::Renju}).header.rules, RuleSet({Rule::Renju, {9, 9}, 5}));
  EXPECT_EQ(game_of(four, {.size = Size{7, 6}, .connect = 3}).header.rules,
            RuleSet({Rule::Freestyle, {7, 6}, 3}));
  EXPECT_EQ(game_of("(;B[hh])", {.fallback = renju}).header.rules, renju);
  EXPECT_EQ(game_of("(;SZ[3])", {.fallback = renju}).header.rules, kTicTacToe);
  EXPECT_EQ(game_of("(;B[hh])", {.fallback = kTicTacToe}).header.rules, RuleSet{});
}

TEST(Sgf, DepthDoesNotOverflowTheStack) {
  constexpr std::size_t kDepth = 50'000;
  const Study study =
      game_of("(;SZ[15]" + repeated("(;B[]", kDepth) + repeated(")(;W[])", kDepth) + ")");
  EXPECT_EQ(count_moves(study.tree), 2 * kDepth);
  expect_round_trip({study});
}

TEST(Sgf, ManyBadBranchesAreCountedAndNotListed) {
  const auto warnings = warnings_of("(;SZ[15];B[aa]" + repeated("(;W[aa])", 20'100) + ")");
  EXPECT_EQ(warnings.size(), formats::kMaxWarnings + 1);
  EXPECT_EQ(warnings.back(), "and 20000 more warnings");
}

TEST(SlowSgf, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(error_of("(;SZ[15]" + repeated("(", formats::kMaxNesting + 1)),
              AllOf(HasSubstr("nested"), HasSubstr("limit")));
  EXPECT_THAT(error_of("(;" + repeated("X[]", formats::kMaxPropertiesInNode + 1) + ")"),
              AllOf(HasSubstr("properties"), HasSubstr("limit")));
  EXPECT_THAT(error_of("(;SZ[26]AB" + repeated("[aa:zz]", formats::kMaxItems / 600) + ")"),
              AllOf(HasSubstr("set-up stones"), HasSubstr("limit")));
  EXPECT_THAT(error_of(repeated("(;)", formats::kMaxGames + 1)),
              AllOf(HasSubstr("games"), HasSubstr("limit")));
}

}  // namespace
}  // namespace stonelens::test
