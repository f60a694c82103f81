#include <gmock/gmock.h>

#include "os/python.hpp"
#include "programs/cli.hpp"
#include "support/bots.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string shell_word(const std::filesystem::path& path) {
  return " '" + path.string() + "' ";
}

TEST(Tournament, RanksAIsAndSavesTheTableAndTheGames) {
  const TempFolder folder;
  hand_in(folder / "class" / "blind.ai",
          "stonelens-ai 1\nname = blind\nbase = ladder\nblock = off\n");
  hand_in(folder / "class" / "README.md", "hello");
  const Answer answer =
      cli("tournament --json --rule tictactoe --games 4 ladder-fixed ladder-fixed" +
          shell_word(folder / "class") + "--csv" + shell_word(folder / "table.csv") + "--out" +
          shell_word(folder / "games.sgf"));
  const auto ranking = answer.object().at("ranking");
  ASSERT_EQ(ranking.size(), 3U);
  const auto& last = ranking.back();
  EXPECT_EQ(last.at("name"), "blind");
  EXPECT_EQ(last.at("won").get<int>() + last.at("drawn").get<int>() + last.at("lost").get<int>(),
            8);
  EXPECT_EQ(last.at("points"), last.at("drawn").get<double>() / 2);
  EXPECT_EQ(last.at("forfeits"), 0);
  EXPECT_THAT(answer.err, HasSubstr("README.md is left out"));
  EXPECT_THAT(file_bytes(folder / "table.csv"), HasSubstr("ladder-fixed (2)"));
  EXPECT_THAT(file_bytes(folder / "games.sgf"), HasSubstr("RO[12]"));
}

TEST(Tournament, RefusesBadInputBeforeItPlays) {
  for (const auto& [arguments, words] : std::vector<std::pair<std::string, std::string>>{
           {"ladder", "2 to 200 players"},
           {"ladder nobody", "there is no AI"},
           {"ladder ./absent", "no file or folder"},
           {"ladder random --csv no/table.csv", "no folder"},
           {"ladder random --csv in", "is no table"}}) {
    const Answer answer = cli("tournament --rule tictactoe " + arguments);
    EXPECT_EQ(answer.code, 1) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(words));
  }
  EXPECT_THAT(cli("tournament --help").out, HasSubstr("your rights"));
}

TEST(Bots, AreExplainedAuditedAndMatched) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  const auto explained = cli("explain --json --rule tictactoe --moves '1 5 2' --why-not 4 --ai" +
                             shell_word(starter_bot()))
                             .object();
  EXPECT_EQ(explained.at("move"), "c3");
  EXPECT_EQ(explained.at("branch"), "defend");
  EXPECT_EQ(explained.at("cells").at("c3").at("defense"), 101);
  EXPECT_THAT(explained.at("why_not").at("text").get<std::string>(), HasSubstr("and c3 more"));
  EXPECT_THAT(cli("audit --time-ms 600000 --ai" + shell_word(starter_bot())).out,
              HasSubstr("it loses 4 of all 533 games"));

  const TempFolder folder;
  const std::string broken = shell_word(hand_in(folder / "bot.py", starter_with("1 / 0")));
  for (const char* command :
       {"explain --ai", "audit --time-ms 600000 --ai", "match --games 2 --time-ms 60000 ladder"}) {
    const Answer answer = cli(command + broken + "--rule tictactoe");
    EXPECT_THAT(answer.out + answer.err, AllOf(HasSubstr("Traceback"), HasSubstr("1 / 0")))
        << command;
  }
}

}  // namespace
}  // namespace stonelens::test
