#include <fstream>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TwoFiles : public testing::Test {
 protected:
  /// Returns its name as a shell word.
  std::string write(std::string_view name, std::string_view text) const {
    std::ofstream(folder / name, std::ios::binary) << text;
    return " '" + (folder / name).string() + "'";
  }

 public:
  TempFolder folder;
  std::string games = write("games.sgf",
                            "(;RU[Renju]PB[Ando]DT[2019]RE[B+];B[hh];W[hg];B[ig]C[strong])"
                            "(;RU[Renju]PB[Oll]DT[2021]RE[0];B[hh];W[hi];B[gi]XX[kept])");
  std::string lists = write("more.txt", "white h8 h9 h10\n");
};

TEST_F(TwoFiles, ExploreCountsTheirGames) {
  const std::string asked = "explore --moves 'h8 h9' --games" + games + lists;
  const auto answer = cli(asked + " --rule renju --json").object();
  EXPECT_EQ(answer["games"], 3);
  EXPECT_EQ(cli(asked + " --json").object()["games"], 3);
  EXPECT_EQ(answer["moves"], nlohmann::json::parse(R"([
      {"move": "i9", "games": 2, "black_wins": 1, "draws": 1, "white_wins": 0},
      {"move": "h10", "games": 1, "black_wins": 0, "draws": 0, "white_wins": 1}])"));
  EXPECT_EQ(answer["library"][0]["text"], "strong");
  EXPECT_EQ(cli(asked + " --rule renju --json --year 2020- --opening D4").object()["games"], 1);
  EXPECT_THAT(cli(asked + " --player ando").out, HasSubstr("i9    1 game: Black won 1"));
  EXPECT_THAT(cli(asked + " --rule standard").err, HasSubstr("2 games do not count"));
}

TEST_F(TwoFiles, ExploreRefusesBadInput) {
  EXPECT_EQ(cli("explore --moves h8").code, 2);
  EXPECT_THAT(cli("explore --games missing.sgf").err, HasSubstr("missing.sgf: "));
  EXPECT_THAT(cli("explore --year 19 --games" + games).err, HasSubstr("--year: \"19\" is not"));
}

TEST_F(TwoFiles, MergeSavesOneTreeOrNamesTheGameThatDiffers) {
  const std::string out = " '" + (folder / "all.sgf").string() + "'";
  const Answer refused = cli("merge" + games + lists + " --out" + out);
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("more.txt, game 1: it is Freestyle 15x15"));
  EXPECT_FALSE(std::filesystem::exists(folder / "all.sgf"));
  EXPECT_THAT(cli("merge" + games + " --out" + games).err, HasSubstr("is an input"));

  EXPECT_EQ(cli("merge --rule renju --json" + games + lists + " --out" + out).object()["nodes"], 6);
  EXPECT_THAT(cli("convert --format sgf" + out + " -").out,
              AllOf(HasSubstr("strong\n\nBlack: Ando; Date: 2019; Result: B+"),
                    HasSubstr("XX[kept]"), HasSubstr("Result: W+")));
}

}  // namespace
}  // namespace stonelens::test
