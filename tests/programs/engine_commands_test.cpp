#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kBrain = " '" STONELENS_PBRAIN "' ";

TEST(Analyze, GivesLinesAndARefutationFromOurEngineOrAnother) {
  for (const std::string& engine : {std::string(), "--engine" + std::string(kBrain)}) {
    const json answer =
        cli("analyze --json --nodes 20000 --lines 2 --moves 'h8 a1 i8 a3 j8' --why-not a5 " +
            engine)
            .object();
    ASSERT_EQ(answer.at("lines").size(), 2U) << engine;
    EXPECT_THAT(answer["lines"][0].at("moves")[0], testing::AnyOf("g8", "k8"));
    EXPECT_LT(answer["lines"][0].at("win_rate"), 0.5);
    EXPECT_GT(answer.at("depth"), 0);
    EXPECT_GT(answer.at("nodes"), 0);
    EXPECT_EQ(answer.at("why_not").at("line").at("plies_to_end"), -4);
  }
}

TEST(Analyze, SaysItInWords) {
  EXPECT_THAT(
      cli("analyze --depth 3 --rule renju --moves 'g8 a1 i8 a3 h7 a5 h9 o7' --why-not h8").out,
      AllOf(HasSubstr("Stonelens would play"), HasSubstr("h8 is forbidden")));
  const Answer over = cli("analyze --moves 'a1 b1 a2 b2 a3 b3 a4 b4 a5'");
  EXPECT_EQ(over.code, 0);
  EXPECT_THAT(over.out, HasSubstr("nothing to analyze"));
}

TEST(Analyze, TellsOfDrawsOnlyOnBoardsThatTheyWereFittedFor) {
  const std::string analyze = "analyze --nodes 2000 --rule renju --moves 'a1 o15'";
  EXPECT_THAT(cli(analyze).out, HasSubstr("of such games are drawn, and count as half."));
  const json small = cli("analyze --nodes 2000 --rule freestyle --size 6 --json").object();
  EXPECT_TRUE(small.at("lines")[0].at("draw_rate").is_null());
  EXPECT_THAT(small.at("summary").get<std::string>(), testing::Not(HasSubstr("drawn")));
}

TEST(Analyze, CallsNoEstimateCertain) {
  EXPECT_THAT(cli("analyze --nodes 2000 --rule renju --moves 'h8 pass'").out,
              AllOf(HasSubstr("99%"), testing::Not(HasSubstr("100%"))));
}

TEST(Match, RatesPlayersAndWritesTheGames) {
  const TempFolder folder;
  const std::string out = " '" + (folder / "games.sgf").string() + "' ";
  const json answer = cli("match engine" + std::string(kBrain) +
                              "--nodes 500 --json --rule renju --openings - --out" + out,
                          "(;GM[4]AB[hh][ih][jh]AW[aa]PL[B])(;GM[4];B[aa];W[hh])")
                          .object();
  EXPECT_EQ(answer.at("games"), 4);
  EXPECT_GE(answer.at("won"), 1);
  EXPECT_LT(answer.at("elo_low"), answer.at("elo"));
  EXPECT_EQ(answer.at("remarks"), json::array());
  const json second = cli("show --json --game 2" + out).object();
  EXPECT_EQ(second.at("games"), 4);
  EXPECT_EQ(second.at("rule"), "renju");
  EXPECT_EQ(second.at("status"), "black-wins");
  EXPECT_EQ(second.at("mainline").size(), 3U);
}

TEST(Match, PlaysTicTacToe) {
  EXPECT_THAT(cli("match perfect perfect --rule tictactoe --games 3 --sprt -5,5").out,
              HasSubstr("4 games: 0 won, 4 drawn, 0 lost. Score 50.0%, Elo +0"));
}

TEST(Match, TakesACustomAisFileForAnAiAndNotForAProgram) {
  const Answer answer = cli("match perfect ./in --rule tictactoe --games 2",
                            "stonelens-ai 1\nname = blind\nbase = ladder\nblock = off\n");
  EXPECT_THAT(answer.out, HasSubstr("perfect against blind"));
}

TEST(EngineCommands, RefuseBadInputAndUsage) {
  const struct {
    const char* arguments;
    int code;
    const char* words;
  } cases[] = {
      {"analyze --rule tictactoe", 1, "five in a row"},
      {"analyze --moves h8 --why-not h8", 1, "has a stone"},
      {"analyze --engine ./absent", 1, "no such file"},
      {"analyze --nodes -1", 2, "--nodes"},
      {"analyze --lines 0", 2, "--lines"},
      {"match patterns", 2, "B is required"},
      {"match patterns nobody", 1, "there is no AI \"nobody\""},
      {"match patterns ./in", 1, "cannot be started: it is not"},
      {"match patterns patterns --sprt 5,0", 1, "--sprt"},
      {"match patterns patterns --time-ms 9 --extra-ms 5", 2, "--extra-ms"},
      {"match patterns patterns --out no/games.sgf", 1, "no folder"},
      {"match patterns patterns --openings in", 1, "game 1 is over"},
  };
  for (const auto& each : cases) {
    const Answer answer = cli(each.arguments, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    EXPECT_EQ(answer.code, each.code) << each.arguments;
    EXPECT_THAT(answer.err, HasSubstr(each.words));
  }
}

TEST(ReviewCommand, GivesEachMoveItsVerdictAndProof) {
  const auto moves = cli("review - --rule freestyle --nodes 2000 --json", "h8 h7 i8 i7 j8 j7 a1")
                         .object()["games"][0]["moves"];
  ASSERT_EQ(moves.size(), 7U);
  EXPECT_EQ(moves[6]["verdict"], "missed-win");
  EXPECT_EQ(moves[6]["proof"].size(), 3U);
  EXPECT_EQ(moves[6]["proof"][0], moves[6]["better"]);
  EXPECT_EQ(cli("review").code, 2);
  EXPECT_THAT(cli("review - --out notes.psq", "h8").err, HasSubstr(".sgf"));
}

TEST(ReviewCommand, TakesALevelOrATimeAndDoesNotGradeTheOpening) {
  for (const std::string limit : {"--level quick", "--time-ms 5"}) {
    const auto moves = cli("review --rule renju --moves 'h8 a1 o15 h9' --json " + limit)
                           .object()["games"][0]["moves"];
    EXPECT_EQ(moves.at(2)["verdict"], "opening");
    EXPECT_NE(moves.at(3)["verdict"], "opening");
  }
  EXPECT_EQ(cli("review --moves h8 --level quick --time-ms 5").code, 2);
  EXPECT_EQ(cli("review --moves h8 --engine ./absent").code, 1);
}

TEST(VerifyCommand, AcceptsWhatSolveWritesAlsoAfterAResumeAndNoMereGame) {
  const TempFolder folder;
  const std::string proof = "'" + (folder / "proof.sgf").generic_string() + "'";
  const std::string state = "'" + (folder / "state").generic_string() + "'";
  for (int run = 0; run < 2; ++run) {
    const auto solved =
        cli("solve --mode win --threads 2 --moves 'h8 a1 i8 a15 h9 o1' --json --proof " + proof +
            " --resume " + state);
    EXPECT_EQ(solved.object()["result"], "win");
    const Answer checked = cli("verify --json " + proof);
    EXPECT_EQ(checked.code, 0);
    EXPECT_EQ(checked.object()["winner"], "black");
  }
  EXPECT_THAT(cli("verify " + proof).out, testing::HasSubstr("valid: in Freestyle 15x15, Black"));
  const std::string solve = "solve --mode win --moves h8 --resume ";
  EXPECT_THAT(cli(solve + "absent/state").err, testing::HasSubstr("there is no folder"));
  EXPECT_THAT(cli(solve + proof).err, testing::HasSubstr("no saved search"));
  EXPECT_THAT(cli(solve + proof + " --proof " + proof).err, testing::HasSubstr("write over it"));

  const auto lost =
      cli("solve --mode win --moves 'h8 a1 i8 a15 j8 o1 k8' --json --proof " + proof).object();
  EXPECT_EQ(lost["result"], "none");
  EXPECT_EQ(lost["lost"], true);
  EXPECT_EQ(cli("verify --json " + proof).object()["winner"], "black");

  const Answer game = cli("verify - --json", "(;GM[4]SZ[15];B[hh];W[hi];B[ii])");
  EXPECT_EQ(game.code, 1);
  EXPECT_EQ(game.object()["valid"], false);
  EXPECT_EQ(game.object()["fails_at"], nlohmann::json({"h8", "pass"}));
}

}  // namespace
}  // namespace stonelens::test
