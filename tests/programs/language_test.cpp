#include <gmock/gmock.h>

#include "os/folders.hpp"
#include "programs/cli.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Lang, StandsBeforeOrBehindTheCommand) {
  const std::string position = " --rule renju --moves 'h8 a1 i8 a15 j8'";
  const Answer behind = cli("threats --lang zh" + position);
  EXPECT_THAT(behind.out, HasSubstr("活三"));
  EXPECT_EQ(cli("--lang=zh threats" + position).out, behind.out);
  EXPECT_EQ(cli("threats --lang en" + position).out, cli("threats" + position).out);
}

TEST(Lang, WordsTheHelpAndTheComplaints) {
  EXPECT_THAT(cli("show --help --lang ja").out, Not(HasSubstr("Print this help")));
  const Answer wrong = cli("show --plies 3 --lang ja");
  EXPECT_EQ(wrong.code, 2);
  EXPECT_THAT(wrong.err, HasSubstr("--plies"));
  EXPECT_THAT(wrong.err, Not(HasSubstr("there is no")));
}

TEST(Lang, NamesTheLanguagesThatThereAre) {
  const Answer answer = cli("show --moves h8 --lang xx");
  EXPECT_EQ(answer.code, 2);
  EXPECT_THAT(answer.err, HasSubstr("there is no language \"xx\"; use en, ja or zh"));
}

TEST(Lang, LeavesTheValuesOfJsonAlone) {
  const std::string command = "explain --json --rule renju --moves 'h8 a1 i8 a15 j8' --ai scorer";
  const auto english = cli(command).object();
  const auto chinese = cli(command + " --lang zh").object();
  for (const char* field : {"move", "branch", "ai"})
    EXPECT_EQ(chinese.at(field), english.at(field));
  EXPECT_NE(chinese.at("summary"), english.at("summary"));
}

TEST(Lang, TranslatesTheHandoutOfAShippedLesson) {
  const auto lesson = os::examples_dir() / "lessons/07-fouls.sgf";
  const Answer answer = cli("handout '" + lesson.generic_string() + "' --out - --lang ja");
  EXPECT_THAT(answer.out, HasSubstr("<html lang=\"ja\">"));
  EXPECT_THAT(answer.out, HasSubstr("長連"));
  EXPECT_THAT(answer.out, Not(HasSubstr("Moving first")));
}

}  // namespace
}  // namespace stonelens::test
