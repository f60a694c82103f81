#include <fstream>

#include <gmock/gmock.h>

#include "programs/cli.hpp"
#include "support/cases.hpp"
#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

/// Without --foreground the signal would come twice, and the second ends a program.
Answer interrupted(const TempFolder& folder, const std::string& arguments) {
  const int code = run_in_shell(
      folder.path(), "timeout --foreground --preserve-status -s INT -k 60 2 '" STONELENS_CLI "' " +
                         arguments + " >out 2>err");
  return {code, file_bytes(folder / "out"), file_bytes(folder / "err")};
}

TEST(CtrlC, ASearchSaysWhatItHas) {
  const TempFolder folder;
  for (const auto& [command, words] :
       {std::pair("defenses --rule renju --moves 'h8 h9 h6 i10 i6 i9'", "The search was stopped."),
        {"audit --ai engine --rule renju", "engine"}}) {
    const Answer answer = interrupted(folder, std::string(command) + " --time-ms 600000");
    EXPECT_EQ(answer.code, 0) << command;
    EXPECT_THAT(answer.out, HasSubstr(words));
  }
}

TEST(CtrlC, AReviewSavesTheGamesThatItHasBegun) {
  const TempFolder folder;
  std::ofstream(folder / "a.sgf") << "(;GM[4]SZ[15];B[hh];W[ig])(;GM[4]SZ[15];B[hh];W[hg])";
  const Answer answer =
      interrupted(folder, "review a.sgf --json --threads 1 --nodes 100000000000 --out b.sgf");
  ASSERT_EQ(answer.code, 0);
  EXPECT_EQ(answer.object().at("games").size(), 1U);
  EXPECT_THAT(answer.err, HasSubstr("The search was stopped."));
  EXPECT_THAT(file_bytes(folder / "b.sgf"), HasSubstr("W[ig]"));
}

}  // namespace
}  // namespace stonelens::test
