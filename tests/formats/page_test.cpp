#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Pages, KeepWhatStandsBesideADamagedValue) {
  const std::string text =
      "(;SZ[15]SLPAGE[One]SLSHOW[stars][Lines]SLLEVEL[9]SLTASK[points][win]SLANSWER[zz][hh][7])";
  EXPECT_THAT(warnings_of(text),
              ElementsAre(HasSubstr("\"stars\" is not scores"), HasSubstr("from 1 to 5"),
                          HasSubstr("a second task"), HasSubstr("off the 15x15 board"),
                          HasSubstr("is not a point")));
  const Study study = game_of(text);
  ASSERT_NE(study.tree.page(NodeId::Root), nullptr);
  EXPECT_EQ(*study.tree.page(NodeId::Root),
            (Page{"One", "", {.lines = true}, {TaskKind::Points, "", {at("h8")}}}));
}

TEST(Pages, KeepATaskOfALaterRelease) {
  const auto reading = reading_of("(;SZ[15]RU[Renju];B[hh]SLTASK[essay]SLASK[Why?])");
  EXPECT_THAT(reading.warnings, IsEmpty());
  const Study& study = reading.games.front();
  EXPECT_EQ(study.tree.page(study.cursor())->task.kind, TaskKind::None);
  EXPECT_THAT(saved(reading.games), HasSubstr("SLTASK[essay]SLASK[Why?]"));
}

TEST(Pages, KeepTheirIdOrderNumberAndOptionsThroughASave) {
  const Study study =
      game_of(R"((;SZ[15]SLID[ a ]SLORDER[2]SLNUMBER[1/3]SLCHOICE[plain][==\]][~][~=]))");
  const Page expected{.task = {.number = "1/3", .options = {{"plain"}, {"=]", true}, {""}, {"="}}},
                      .id = "a",
                      .order = 2};
  EXPECT_EQ(*study.tree.page(NodeId::Root), expected);
  EXPECT_EQ(*game_of(saved({study})).tree.page(NodeId::Root), expected);
}

TEST(Pages, AreNamedAmongWhatOtherFormatsDrop) {
  for (const char* format : {"moves", "diagram", "psq", "lib"}) {
    EXPECT_THAT(converted("(;SZ[15]SLPAGE[];B[hh]SLPAGE[Two])", format).value().dropped,
                Contains("2 lesson or puzzle pages"))
        << format;
  }
}

}  // namespace
}  // namespace stonelens::test
