#include <fstream>

#include <gmock/gmock.h>

#include "os/files.hpp"
#include "programs/cli.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

TEST(ExplainSearch, PlaysSoManyRounds) {
  const auto answer = cli("explain --json --rule tictactoe --ai mcts --nodes 321").object();
  int visits = 0;
  for (const auto& cell : answer.at("cells")) visits += cell.at("visits").get<int>();
  EXPECT_EQ(visits, 321);
  EXPECT_EQ(answer.at("rounds"), 321);
  EXPECT_EQ(answer.at("rollout"), "uniform");
  EXPECT_THAT(cli("explain --ai mcts --nodes 100000001").err,
              HasSubstr("at most 100000000 rounds"));
}

TEST(ExplainSearch, EvaluatesByTheWeightsOfAFile) {
  const TempFolder folder;
  const std::string file = (folder / "exercise.ai").string();
  std::ofstream(file, std::ios::binary) << "stonelens-ai 1\nbase = minimax\ndepth = 2\ntwo = 3 3";
  const auto values = cli("explain --json --rule tictactoe --ai " + file).object().at("values");
  EXPECT_EQ(values.at("b2").at("value"), 1);
  EXPECT_EQ(values.at("a1").at("value"), -1);
  EXPECT_EQ(values.at("b1").at("value"), -2);
}

TEST(ExplainSearch, SearchesATypedTree) {
  const std::string command = R"(explain --json --tree "[[3,12,8],[2,4,6],[14,5,2]]")";
  const auto answer = cli(command).object();
  EXPECT_EQ(answer.at("value"), 3);
  EXPECT_EQ(answer.at("move"), "B");
  EXPECT_EQ(answer.at("leaves_pruned"), nlohmann::json({"I", "J"}));
  EXPECT_EQ(cli(command + " --ai minimax").object().at("nodes"), 13);
  for (const char* flags : {" --ai mcts", " --ai ladder", " --depth 1", " --rule renju"})
    EXPECT_THAT(cli(command + flags).err, HasSubstr("--tree")) << flags;
  const Answer refusal = cli(R"(explain --tree "[1,x]")");
  EXPECT_EQ(refusal.code, 1);
  EXPECT_THAT(refusal.err, HasSubstr("column 4"));
}

TEST(ExplainSearch, SavesTheTreeOrSaysWhyNot) {
  const TempFolder folder;
  const auto save = [&](const std::string& flags, const char* name) {
    return cli("explain --rule tictactoe --ai " + flags + " --tree-out " +
               (folder / name).string());
  };
  EXPECT_THAT(save("mcts --nodes 500", "a.SVG").err, HasSubstr("left out"));
  EXPECT_THAT(os::read_file(folder / "a.SVG").value(), HasSubstr("<svg"));
  EXPECT_EQ(save("alphabeta --depth 1", "b.dot").code, 0);
  EXPECT_THAT(os::read_file(folder / "b.dot").value(), HasSubstr("n0 -> n9"));
  EXPECT_THAT(save("ladder", "c.svg").err, HasSubstr("has no tree"));
  EXPECT_THAT(save("mcts", "c.png").err, HasSubstr(".svg or .dot"));
  EXPECT_THAT(save("mcts --nodes 1", "none/c.svg").err, HasSubstr("was not written"));
}

}  // namespace
}  // namespace stonelens::test
