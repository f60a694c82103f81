#include "programs/cli.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace stonelens::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

TEST(Show, GivesEveryField) {
  const Answer answer =
      cli("show - --json --ply 1", "(;GM[4]SZ[15]C[one];B[hh](;W[]C[two])(;W[hi]))(;B[aa])");
  const json expected = json::parse(
      R"({"rule": "freestyle", "size": [15, 15], "turn": "white", "black": ["h8"], "white": [], "status": "playing",
      "games": 2, "nodes": 3, "mainline": ["h8", "pass"], "comments": ["one", "two"]})");
  for (const auto& [field, value] : expected.items())
    EXPECT_EQ(answer.object().at(field), value) << field;
  EXPECT_THAT(answer.err, HasSubstr("freestyle"));
}

TEST(Show, EndsAGameOnAFoulAndKeepsWhatFollows) {
  const Answer answer = cli("show --json --rule renju --moves 'g8 a1 i8 a3 h7 a5 h9 a7 h8 b1'");
  EXPECT_EQ(answer.object().at("status"), "white-wins");
  EXPECT_EQ(answer.object().at("foul"), "double-three");
  EXPECT_EQ(answer.object().at("nodes"), 10);
  EXPECT_THAT(answer.err, HasSubstr("after the end"));
}

TEST(Explain, GivesTheMoveItsChoicesAndItsSteps) {
  const json answer =
      cli("explain --json --ai ladder --rule tictactoe --moves 5 --why-not 2 --versus patterns")
          .object();
  EXPECT_EQ(answer.at("choices"), json({"a3", "c1"}));
  EXPECT_EQ(answer.at("branch"), "other");
  EXPECT_EQ(answer.at("cells").at("a3").at("defense"), 12);
  EXPECT_EQ(answer.at("lines").size(), 8U);
  EXPECT_EQ(answer.at("steps").size(), 9U);
  EXPECT_THAT(answer.at("why_not").at("text").get<std::string>(), HasSubstr("Rung 6"));
  EXPECT_EQ(answer.at("versus").at("ai"), "patterns");
}

TEST(Explain, SaysThatAGameIsOver) {
  const Answer answer = cli("explain --json --rule tictactoe --moves '1 4 2 5 3'");
  EXPECT_EQ(answer.code, 0);
  EXPECT_EQ(answer.object().at("move"), nullptr);
  EXPECT_THAT(answer.out, HasSubstr("Black won"));
}

TEST(Forbidden, ListsBlacksFoulsWhoeverIsToMove) {
  const json answer =
      cli("forbidden --json --rule renju --black 'g8 i8 h7 h9' --turn white --why h8").object();
  EXPECT_EQ(answer.at("forbidden"), json::parse(R"([{"point": "h8", "kind": "double-three"}])"));
  EXPECT_EQ(answer.at("why").at("because").size(), 2U);
}

TEST(Threats, AreListedForBothSides) {
  EXPECT_THAT(cli("threats --black 'g8 h8 i8' --white 'a1 a2 a3 a4'").out,
              AllOf(HasSubstr("Black has an open three"), HasSubstr("a5 would give White a five")));
}

TEST(SolvePerfectly, GivesTheResultOfThePositionAndOfEveryCell) {
  const json answer = cli("solve --json --mode perfect --size 3 --moves '5 2'").object();
  EXPECT_EQ(answer.at("result"), "win");
  EXPECT_EQ(answer.at("line").size(), 5U);
  EXPECT_EQ(answer.at("cells").at("b1"), json::parse(R"({"result": "draw", "plies": null})"));
  EXPECT_EQ(cli("solve --json --mode perfect --size 3 --moves '1 4 2 5 3'").object().at("result"),
            "loss");
  EXPECT_THAT(cli("solve --mode perfect").err, HasSubstr("5x5"));
}

TEST(Audit, MeansTicTacToeForASmallBoardAi) {
  const json answer = cli("audit --json --ai ladder").object();
  EXPECT_EQ(answer.at("as_black").at("games"), 172);
  EXPECT_EQ(answer.at("as_white").at("losses").size(), 20U);
  EXPECT_THAT(cli("audit --ai perfect").out, HasSubstr("cannot be beaten"));
  EXPECT_EQ(cli("audit --ai ladder --rule renju").code, 1);
  EXPECT_EQ(cli("audit").code, 2);
}

TEST(BadInput, ExitsWithOneAndNamesTheCauseAndThePlace) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"show --moves 'h8 z9'", "z9"},
      {"show --moves 'h8 h8'", "move 2"},
      {"show --black h8 --white h8", "twice"},
      {"show missing.sgf", "missing.sgf"},
      {"show -", "line 1, column"},
      {"show --rule go", "renju"},
      {"show --rule renju --size 4", "at least 5"},
      {"show --moves h8 --ply 2", "--ply"},
      {"show --game 2", "--game"},
      {"explain --ai ladder", "scorer"},
      {"forbidden --why h99", "--why"}};
  for (const auto& [arguments, cause] : cases) {
    const Answer answer = cli(arguments + " --json", "(;B[hh");
    EXPECT_EQ(answer.code, 1) << arguments;
    EXPECT_EQ(answer.out, "") << arguments;
    EXPECT_THAT(answer.err, HasSubstr(cause)) << arguments;
  }
}

TEST(BadUsage, IsNamedInOurOwnWords) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"dance", "there is no command \"dance\"\nSee stonelens-cli --help."},
      {"show --mvoes h8", "there is no option --mvoes\nSee stonelens-cli show --help."},
      {"--json show", "options come behind its name"},
      {"show a b", "\"b\" is one argument too many"},
      {"show --moves h8 i9", "put the list in quotation marks"},
      {"show --ply x", "--ply: \"x\" is not a whole number"},
      {"show --ply", "--ply must be written as --ply N"},
      {"show --ply 1 --ply 2", "--ply is given more than once"},
      {"explain --seed -1", "--seed: -1 is too small; the least is 0"},
      {"explain --depth 17", "--depth: 17 is too large; the most is 16"},
      {"solve --mode fast", "--mode: \"fast\" is not vcf, vct, win or perfect"},
      {"match a b --sprt nan,5", "\"nan\" is not a number from -1000 to 1000"},
      {"match a b --extra-ms 5", "written as --extra-ms A,B"},
      {"match a b --out ''", "--out: the name is empty"},
      {"review", "FILE or --moves is required"}};
  for (const auto& [arguments, cause] : cases) {
    const Answer answer = cli(arguments);
    EXPECT_EQ(answer.code, 2) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(cause)) << arguments;
  }
}

TEST(Numbers, AreDecimalWhateverZerosLead) {
  const std::string game = "show --json --moves 'a1 a2 a3 a4 a5 a6 a7 a8 a9 a10' --ply ";
  EXPECT_EQ(cli(game + "010").object().at("ply"), 10);
  EXPECT_EQ(cli(game + "08").object().at("ply"), 8);
}

TEST(BadUsage, ExitsWithTwo) {
  for (const char* arguments :
       {"", "dance", "show --no-such-flag", "show file --moves h8", "show --ply x"})
    EXPECT_EQ(cli(arguments).code, 2) << arguments;
  for (const char* arguments : {"--help", "--version", "explain --help"})
    EXPECT_EQ(cli(arguments).code, 0) << arguments;
}

}  // namespace
}  // namespace stonelens::test
