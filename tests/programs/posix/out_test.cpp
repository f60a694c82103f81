#include <fstream>

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

/// Runs the program beside one file, which must be the same afterwards.
void expect_kept(const std::string& file, const std::string& bytes, const std::string& arguments) {
  SCOPED_TRACE(arguments);
  const TempFolder folder;
  std::ofstream(folder / file) << bytes;
  EXPECT_EQ(run_in_shell(folder.path(), "'" STONELENS_CLI "' " + arguments + " >out 2>err"), 1);
  EXPECT_THAT(file_bytes(folder / "err"), testing::HasSubstr(file + " is an input"));
  EXPECT_EQ(file_bytes(folder / file), bytes);
}

TEST(OutFlag, IsNotWhereStandardInputComesFrom) {
  for (const std::string command : {"merge", "review", "puzzles"})
    expect_kept("a.sgf", "(;GM[4]SZ[15];B[hh])", command + " - --out a.sgf <a.sgf");
}

TEST(OutFlag, IsNoPlayerAndNoFileOfOpenings) {
  const std::string recipe = "stonelens-ai 1\nname = blind\nbase = ladder\nblock = off\n";
  expect_kept("a.sgf", recipe, "match --rule tictactoe ladder a.sgf --out a.sgf");
  expect_kept("a.sgf", recipe, "tournament --rule tictactoe ladder a.sgf --out a.sgf");
  expect_kept("a.svg", recipe, "diagram --rule tictactoe --ai a.svg --out a.svg");
  expect_kept("a.svg", recipe,
              "explain --rule tictactoe --ai alphabeta --versus a.svg --tree-out a.svg");
  expect_kept("a.csv", "(;GM[4]SZ[15];B[hh])",
              "tournament scorer patterns --openings a.csv --csv a.csv");
}

TEST(OutFlag, IsNotAMemoryThatIsNew) {
  const TempFolder folder;
  EXPECT_EQ(run_in_shell(folder.path(), "'" STONELENS_CLI "' memory --store a.db --out a.db 2>err"),
            1);
  EXPECT_THAT(file_bytes(folder / "err"), testing::HasSubstr("a.db is an input"));
}

TEST(OutFlag, OfProgressMayBeStandardOutput) {
  const TempFolder folder;
  std::ofstream(folder / "ann") << R"({"stonelens_progress": 1, "name": "Ann", "lessons": []})";
  EXPECT_EQ(run_in_shell(folder.path(), "'" STONELENS_CLI "' progress ann --csv - >out"), 0);
  EXPECT_THAT(file_bytes(folder / "out"), testing::StartsWith("name,file,"));
}

}  // namespace
}  // namespace stonelens::test
