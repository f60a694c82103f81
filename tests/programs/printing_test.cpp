#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kStudy = "(;SZ[15];B[hh]C[a <b> note];W[hg];B[ih]LB[aa:花])";

std::string word(const std::filesystem::path& path) {
  return " '" + path.string() + "'";
}

TEST(Diagram, TellsTheFormatByTheName) {
  const TempFolder folder;
  const auto answer = cli("diagram - --json --width 200 --out" + word(folder / "a.PNG"), kStudy);
  const std::string png = file_bytes(folder / "a.PNG");
  EXPECT_THAT(png, StartsWith("\x89PNG"));
  EXPECT_EQ(png.substr(16, 4), std::string("\0\0\0\xC8", 4));
  EXPECT_EQ(answer.object()["bytes"], png.size());
  EXPECT_EQ(cli("diagram - --out" + word(folder / "a.svg"), kStudy).code, 0);
  EXPECT_EQ(file_bytes(folder / "a.svg"), cli("diagram - --out -", kStudy).out);
  EXPECT_THAT(file_bytes(folder / "a.svg"), HasSubstr(">花<"));
}

TEST(Diagram, EachFlagChangesThePicture) {
  const std::string start =
      "diagram --out - --rule renju --moves 'h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10' ";
  std::set<std::string> pictures;
  for (const char* flags :
       {"", "--scores", "--ai patterns", "--heat attack", "--heat defense", "--step 1", "--lines",
        "--fouls", "--threats", "--numbers", "--ghosts 'c10 g10'", "--width 300"}) {
    const Answer answer = cli(start + flags);
    EXPECT_EQ(answer.code, 0) << answer.err;
    EXPECT_TRUE(pictures.insert(answer.out).second) << flags;
  }
  EXPECT_THAT(cli("diagram - --out - --no-marks", kStudy).out, Not(HasSubstr("花")));
}

TEST(Diagram, NamesWhatIsWrongAndLeavesTheOldFile) {
  const TempFolder folder;
  std::ofstream(folder / "old.png", std::ios::binary) << kStudy;
  const std::string out = " --out" + word(folder / "old.png");
  for (const auto& [arguments, cause] :
       {std::pair<std::string, std::string>("--out a.jpg", "must end in .svg or .png"),
        {"--out nowhere/a.svg", "nowhere/a.svg was not written"},
        {"--width 9" + out, "64 to 4096"},
        {"--size 3x26 --connect 3 --width 4096" + out, "64 to 1812"},
        {"--ai ladder" + out, "--ai: "},
        {"--step 99" + out, "no step 99"},
        {"--moves h8 --ghosts 'i9 h8'" + out, "h8 is taken"},
        {word(folder / "old.png") + out, "is an input"}}) {
    const Answer answer = cli("diagram " + arguments);
    EXPECT_EQ(answer.code, 1) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(cause));
  }
  EXPECT_EQ(file_bytes(folder / "old.png"), kStudy);
  EXPECT_EQ(cli("diagram").code, 2);
}

TEST(ExplainCsv, PrintsNothingButTheTable) {
  const std::string start = "explain --csv --rule tictactoe --moves ";
  const std::string table = cli(start + "'1 5'").out;
  EXPECT_THAT(table, StartsWith("ai,point,attack,defense,"));
  EXPECT_EQ(std::ranges::count(table, '\r'), 1 + 7);
  EXPECT_EQ(cli(start + "'1 4 2 5 3'").code, 1);
  EXPECT_EQ(cli(start + "5 --json").code, 2);
}

TEST(HandoutCommand, WritesAllGamesUnlessOneIsChosen) {
  const TempFolder folder;
  const std::string games = std::string(kStudy) + "(;SZ[15];B[aa])";
  const std::string start = "handout - --json --out" + word(folder / "a.html");
  EXPECT_EQ(cli(start + " --game 2", games).object()["positions"], 1);
  EXPECT_EQ(cli(start, games).object()["positions"], 3);
  EXPECT_THAT(file_bytes(folder / "a.html"), HasSubstr("a &lt;b&gt; note"));
  EXPECT_THAT(cli("handout - --out a.pdf", games).err, HasSubstr("must end in .html"));
}

}  // namespace
}  // namespace stonelens::test
