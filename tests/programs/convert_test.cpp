#include <fstream>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kTwoGames =
    "(;SZ[15]C[浏览 連珠 렌주 Рэндзю];B[hh];W[if])(;SZ[15];B[aa])";
constexpr std::string_view kNewerSave = "(;SZ[15]SLVERSION[99];B[hh])";

class Convert : public testing::Test {
 protected:
  /// As a shell word.
  std::string path(std::string_view name) const { return " '" + (folder_ / name).string() + "'"; }
  std::string bytes(std::string_view name) const { return file_bytes(folder_ / name); }
  std::string file(std::string_view name, std::string_view content) const {
    std::ofstream(folder_ / name, std::ios::binary) << content;
    return path(name);
  }

 private:
  TempFolder folder_;
};

TEST_F(Convert, WritesEveryGameUnlessOneIsChosen) {
  const std::string in = file("浏览 連珠 렌주 Рэндзю.sgf", kTwoGames);
  EXPECT_EQ(cli("convert" + in + path("all.SGF")).code, 0);
  const json all = cli("show --json" + path("all.SGF")).object();
  EXPECT_EQ(all["games"], 2);
  EXPECT_EQ(all["comments"], json({"浏览 連珠 렌주 Рэндзю"}));
  EXPECT_EQ(cli("convert --game 2" + in + path("one.txt")).code, 0);
  EXPECT_EQ(bytes("one.txt"), "a15\n");
}

TEST_F(Convert, SaysWhatIsDropped) {
  const Answer answer = cli("convert --json -" + path("a.psq"), std::string(kTwoGames));
  EXPECT_THAT(answer.err, HasSubstr("warning: the output leaves out 1 further game and 1 comment"));
  EXPECT_EQ(answer.object()["dropped"], json({"1 further game", "1 comment"}));
  EXPECT_EQ(answer.object()["format"], "psq");
  EXPECT_THAT(bytes("a.psq"), StartsWith("Piskvorky 15x15"));
}

TEST_F(Convert, NamesAnEncodingThatTheOutputCannotDeclare) {
  const std::string game = "(;PB[Zoë]PW[Bo];B[hh])";
  EXPECT_THAT(cli("convert - - --format psq", game).err, HasSubstr("UTF-8"));
  EXPECT_THAT(cli("convert - - --format psq --out-encoding latin1", game).out, HasSubstr("Zo\xEB"));
}

TEST_F(Convert, NeedsToKnowTheFormat) {
  EXPECT_EQ(cli("convert - - --format moves", "H8I9").out, "h8 i9\n");
  EXPECT_EQ(cli("convert - - --format moves --json", "H8I9").object()["text"], "h8 i9\n");
  for (const std::string arguments : {"-", "a.rif", "a.sgf --format pos"}) {
    const Answer answer = cli("convert - " + arguments, "h8");
    EXPECT_EQ(answer.code, 1);
    EXPECT_THAT(answer.err, HasSubstr("--format takes sgf (.sgf)"));
  }
  EXPECT_EQ(cli("convert -", "h8").code, 2);
}

TEST_F(Convert, LeavesTheOldFileWhenItFails) {
  const Answer answer = cli("convert -" + file("old.lib", "old"), "(;SZ[20];B[aa])");
  EXPECT_EQ(answer.code, 1);
  EXPECT_THAT(answer.err, HasSubstr("was not written: a RenLib library is always 15x15"));
  EXPECT_EQ(bytes("old.lib"), "old");
}

TEST_F(Convert, ReplacesItsInputOnlyWithAsMuch) {
  const auto is_refused = [&](std::string_view content, const std::string& flags) {
    const std::string same = file("a.sgf", content);
    return cli("convert" + same + path("./a.sgf") + flags).code == 1 && bytes("a.sgf") == content;
  };
  EXPECT_TRUE(is_refused(kTwoGames, " --game 1"));
  EXPECT_TRUE(is_refused(kTwoGames, " --format moves"));
  EXPECT_TRUE(is_refused("(;B[hh];W[hh])", ""));
  EXPECT_TRUE(is_refused(kNewerSave, ""));
  EXPECT_FALSE(is_refused(kTwoGames, ""));
  EXPECT_THAT(bytes("a.sgf"), HasSubstr("SLVERSION"));
}

TEST_F(Convert, DoesNotDowngradeANewerSaveInSilence) {
  EXPECT_THAT(cli("show -", std::string(kNewerSave)).err, HasSubstr("a newer Stonelens"));
  EXPECT_THAT(cli("convert - a.sgf", std::string(kNewerSave)).err, HasSubstr("a newer Stonelens"));
  EXPECT_EQ(cli("convert -" + file("new.sgf", kNewerSave), "h8").code, 1);
  EXPECT_EQ(bytes("new.sgf"), kNewerSave);
}

TEST_F(Convert, NoOtherCommandReplacesANewerSaveEither) {
  for (const std::string command :
       {"review --moves h8", "puzzles --self-play 1", "match scorer scorer"}) {
    EXPECT_THAT(cli(command + " --out" + file("new.sgf", kNewerSave)).err,
                HasSubstr("a newer Stonelens"));
    EXPECT_EQ(bytes("new.sgf"), kNewerSave);
  }
}

TEST_F(Convert, AnAnswerOutlivesItsFailedSave) {
  const TempFolder other;
  std::filesystem::create_directory(other / "folder.sgf");
  const Answer answer =
      cli("review --nodes 100 --moves h8 --out '" + (other / "folder.sgf").string() + "'");
  EXPECT_EQ(answer.code, 1);
  EXPECT_THAT(answer.err,
              testing::AllOf(HasSubstr("No turning point"), HasSubstr("was not written")));
}

TEST(Show, PrintsABoardThatReadsBack) {
  for (const std::string position :
       {"--rule renju --moves 'h8 i9 j10'", "--rule tictactoe --moves '1 4 2 5 3'",
        "--size 7x6 --connect 4 --moves 'a1 b1'", "--size 26 --black 'h8 i8 z26' --turn black"}) {
    const json original = cli("show --json " + position).object();
    const json copy = cli("show --json -", cli("show " + position).out).object();
    for (const char* field : {"rule", "size", "connect", "black", "white", "turn", "status"}) {
      EXPECT_EQ(copy[field], original[field]) << position;
    }
  }
}

}  // namespace
}  // namespace stonelens::test
