
#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

using namespace std::string_literals;

std::string library(const std::string& records) {
  return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + records;
}

std::string text(std::string_view bytes) {
  return std::string(bytes).append(2 - (bytes.size() % 2), '\0');
}

std::vector<std::string> comments_of(const Study& study) {
  std::vector<std::string> comments;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = study.tree.next_in_order(node)) {
    if (!study.tree.notes(node).comment.empty()) comments.push_back(study.tree.notes(node).comment);
  }
  return comments;
}

TEST(Lib, ReadsVariationsTextsMarksAndTheStart) {
  const Study study = game_of(sample("game.lib"));
  EXPECT_TRUE(
      study.tree ==
      game_of("(;SZ[15];B[hh]C[Title\nBody\nMore]LB[if:a](;W[if]TR[if];B[ao])(;W[]))").tree);
  EXPECT_EQ(study.tree.move(study.cursor())->point, at("i10"));
}

TEST(Lib, ReadsOldAndUnusualFiles) {
  EXPECT_EQ(line_of(game_of("\x78\x00\x59\x40"s, {.file_name = "OLD.LIB"})), "h8 i10");
  EXPECT_THAT(comments_of(game_of(library("\x78\x20old\x80\x59\x40"))), ElementsAre("old"));
  EXPECT_THAT(comments_of(game_of(library("\x78\x20wi\xEE?\x59\x60s} br\xE1"))),
              ElementsAre("win", "så bra"));
  EXPECT_THAT(main_line(game_of(library("\x78\x00\x11\x02\x59\x40"s)).tree),
              ElementsAre(Move{Side::Black, at("h8")}, Move{Side::White, at("i10")}));
  EXPECT_THAT(warnings_of(library("\x78\x80\x59\x00"s)), IsEmpty());
}

TEST(Lib, KeepsBoardTextWhereThereIsNoMove) {
  const std::string bytes = library("\x78\x00\x11\xC3\x00\x01"s + text("a") + "\x59\x40");
  EXPECT_TRUE(game_of(bytes).tree == game_of("(;B[hh]LB[ab:a];W[if])").tree);
  for (const std::string& input :
       {bytes,
        "(;LB[aa:r][bb:s](;B[hh]LB[hh:x][if:y](;W[if]LB[aa:z])(;W[aa];B[bb]LB[cc:w]))(;B[aa]))"s}) {
    const auto writing = converted(input, "lib").value();
    EXPECT_THAT(writing.dropped, IsEmpty());
    EXPECT_THAT(warnings_of(writing.bytes), IsEmpty());
    EXPECT_TRUE(game_of(writing.bytes).tree == game_of(input).tree);
  }
}

TEST(Lib, ADamagedBranchCostsNoOther) {
  for (const std::string bad : {"\x78\x80", "\xF1\x80", "\x10\x80"}) {
    const std::string bytes = library("\x78\x00"s + bad + "\x11\xC0\x12\x40\x59\x40");
    EXPECT_EQ(line_of(game_of(bytes)), "h8 i10");
    EXPECT_EQ(count_moves(game_of(bytes).tree), 2);
    EXPECT_THAT(warnings_of(bytes), ElementsAre(StartsWith("byte 22: move 2: ")));
  }
  EXPECT_THAT(warnings_of(library("\x78\xC0")), ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(warnings_of(library("\x78\x08unended")), ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(warnings_of(library("\x78\x40\x59\x40")), ElementsAre(HasSubstr("has ended here")));
}

TEST(Lib, RefusesWhatIsNoLibrary) {
  EXPECT_THAT(error_of("!<arch>\n/", {.file_name = "z.lib"}), HasSubstr("program code"));
  EXPECT_THAT(error_of(replaced(library(""), "\x03\x04", "\x04\x01")),
              StartsWith("byte 8: this library has version 4.1"));
  EXPECT_THAT(error_of(library("").substr(0, 12)), HasSubstr("cut short"));
}

TEST(Lib, HasOneEncodingAndWarnsOfATextThatDoesNotFit) {
  const std::string chinese =
      "\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4\xA3\xAC\xB0\xD7\xC6\xE5\xB5\xC4\xD7\xEE\xC7\xBF\xB7\xC0\xCA"
      "\xD8";
  const std::string bytes =
      library("\x78\x08" + text(repeated(chinese, 4)) + "\x59\x48" + text("Caf\xE9"));
  const auto reading = reading_of(bytes);
  EXPECT_THAT(comments_of(reading.games.at(0)),
              ElementsAre(repeated("黑棋必胜，白棋的最强防守", 4), "Caf\uFFFD"));
  EXPECT_EQ(reading.encoding, "GB18030");
  EXPECT_THAT(reading.guesses, Contains(HasSubstr("assuming GB18030")));
  EXPECT_THAT(warnings_of(bytes), ElementsAre(HasSubstr("1 byte that GB18030 does not have")));
  EXPECT_THAT(comments_of(game_of(library("\x78\x48" + text("\xD5\xEE\xE4")),
                                  {.encoding = "Windows-1251"})),
              ElementsAre("Ход"));
}

TEST(Lib, IsWrittenAsItWasRead) {
  const auto writing = converted(sample("game.lib"), "lib").value();
  EXPECT_EQ(writing.bytes, sample("game.lib"));
  EXPECT_THAT(writing.dropped, IsEmpty());
  for (const std::string comment : {"one", "\nfirst", "last\n", "a\n\nb", "連珠"}) {
    EXPECT_THAT(comments_of(game_of(converted("(;C[" + comment + "];B[hh])", "lib")->bytes)),
                ElementsAre(comment));
  }
}

TEST(Lib, DepthDoesNotOverflowTheStack) {
  constexpr std::size_t kDepth = 50'000;
  const std::string bytes =
      library("\x78\x00"s + repeated("\x00\x80"s, kDepth) + repeated("\x00\x40"s, kDepth + 1));
  EXPECT_EQ(count_moves(game_of(converted(bytes, "lib")->bytes).tree), (2 * kDepth) + 2);
}

TEST(SlowLib, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(error_of(library(repeated("\x00\x80"s, formats::kMaxNesting + 1))),
              AllOf(HasSubstr("nested"), HasSubstr("limit")));
  EXPECT_THAT(error_of(library(std::string(2 * (formats::kMaxItems + 1), '\0'))),
              AllOf(HasSubstr("nodes"), HasSubstr("limit")));
}

}  // namespace
}  // namespace stonelens::test
