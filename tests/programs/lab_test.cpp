#include <fstream>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

TEST(Explain, CountsTheNodesOfASearch) {
  const auto answer = [](const std::string& flags) {
    return cli("explain --json --rule tictactoe --ai " + flags).object();
  };
  EXPECT_EQ(answer("minimax").at("nodes"), 549'946);
  EXPECT_EQ(answer("minimax --depth 2").at("nodes"), 1 + 9 + 72);
  EXPECT_LT(answer("alphabeta --order").at("nodes"), answer("alphabeta").at("nodes"));
  EXPECT_GT(answer("alphabeta --table").at("table_hits"), 0);
  EXPECT_GT(answer("minimax --depth 2 --all-steps").at("steps").size(), 200U);
  EXPECT_EQ(cli("explain --ai minimax --depth 0").code, 2);
}

TEST(CustomAi, ComesFromAFileOrFromTheStudy) {
  const TempFolder folder;
  const std::string file = (folder / "careless.ai").string();
  const std::string text = "stonelens-ai 1\nname = careless\nbase = ladder\nspecial = off\n";
  std::ofstream(file, std::ios::binary) << text;
  EXPECT_GT(cli("audit --json --ai " + file).object().at("as_white").at("lost"), 20);
  EXPECT_THAT(cli("explain --rule renju --ai " + file).err, HasSubstr("plays only tic-tac-toe"));

  const std::string study = "(;GM[4]SZ[3]SLVERSION[1]SLRULE[tictactoe]SLAI[careless]SLRECIPE[" +
                            text + "];B[aa];W[bb];B[cc])";
  const auto answer = cli("explain --json -", study).object();
  EXPECT_EQ(answer.at("ai"), "careless");
  EXPECT_EQ(answer.at("branch"), "other");

  std::ofstream(file, std::ios::binary) << text << "win = maybe\n";
  const Answer refusal = cli("audit --ai " + file);
  EXPECT_EQ(refusal.code, 1);
  EXPECT_THAT(refusal.err, HasSubstr("careless.ai: line 5, column 7: win"));
}

}  // namespace
}  // namespace stonelens::test
