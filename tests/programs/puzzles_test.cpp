#include <fstream>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/cases.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

const std::string kMistakes = "h8 h7 i8 i7 j8 a1 a15\n";

TEST(SlowPuzzlesCommand, SavesTheMistakesOfSeveralFilesOnce) {
  const TempFolder folder;
  const std::string game = " '" + (folder / "game.txt").string() + "'";
  const std::string out = " '" + (folder / "out.sgf").string() + "'";
  std::ofstream(folder / "game.txt", std::ios::binary) << kMistakes;
  const auto answer = cli("puzzles -" + game + " --json --out" + out, kMistakes).object();
  EXPECT_EQ(answer["games"], 2);
  ASSERT_EQ(answer["puzzles"].size(), 2U);
  EXPECT_EQ(answer["puzzles"][0]["kind"], "win");
  EXPECT_EQ(answer["puzzles"][0]["ply"], 6);
  EXPECT_THAT(file_bytes(folder / "out.sgf"), HasSubstr("SLPAGE[Find the defense 1]"));
  EXPECT_THAT(cli("puzzles --kind win" + game).out, HasSubstr("Found 1 puzzle in 1 game."));
  EXPECT_THAT(cli("puzzles" + out + " --out" + out).err, HasSubstr("is an input"));
}

TEST(PuzzlesCommand, RefusesBadUsageAndBadInput) {
  EXPECT_EQ(cli("puzzles").code, 2);
  EXPECT_EQ(cli("puzzles - --kind essay").code, 2);
  EXPECT_EQ(cli("puzzles - --self-play 1").code, 2);
  EXPECT_EQ(cli("puzzles missing.sgf").code, 1);
  EXPECT_THAT(cli("puzzles - --out x.psq", kMistakes).err, HasSubstr("only SGF holds"));
}

TEST(SlowPuzzlesCommand, ReproducesTheShippedFouls) {
  const TempFolder folder;
  const Answer made =
      cli("puzzles --kind foul --strict --all-positions --self-play 400 --per-level 10 --rule "
          "renju --out '" +
          (folder / "foul.sgf").string() + "'");
  ASSERT_EQ(made.code, 0) << made.err;
  const auto moves = [](const std::filesystem::path& file) {
    return cli("convert '" + file.string() + "' - --format moves").out;
  };
  EXPECT_EQ(moves(folder / "foul.sgf"), moves(source_dir() / "saves" / "puzzles" / "foul.sgf"));
}

}  // namespace
}  // namespace stonelens::test
