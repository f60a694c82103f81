#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/reading.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string puzzle_set(const std::string& puzzles) {
  return R"({"defaultSettings": {"side": 1}, "puzzles": [)" + puzzles + "]}";
}

TEST(PuzzleSet, HasAPageForEachPuzzle) {
  const auto reading = reading_of(sample("puzzles.json"));
  std::vector<TaskKind> tasks;
  tasks.reserve(reading.games.size());
  for (const Study& game : reading.games) tasks.push_back(game.tree.page(NodeId::Root)->task.kind);
  using enum TaskKind;
  ASSERT_THAT(tasks, ElementsAre(Win, Points, Foul, None, None));
  EXPECT_THAT(reading.guesses, ElementsAre(HasSubstr("list no answers")));

  const Study& win = reading.games[0];
  EXPECT_TRUE(game_at(win, NodeId::Root).position() ==
              set_up(RuleSet{}, "h8 i8 j8", "a1 o1", Side::White));
  EXPECT_EQ(win.header.info[InfoField::Name], "Club set");
  EXPECT_EQ(win.tree.page(NodeId::Root)->title, "Win by fours");
  EXPECT_EQ(win.tree.page(NodeId::Root)->difficulty, 2);

  const Study& quiz = reading.games[1];
  EXPECT_TRUE(game_at(quiz, NodeId::Root).position() ==
              set_up({Rule::Renju, {6, 6}}, "a6", "f1", Side::Black));
  EXPECT_THAT(quiz.tree.page(NodeId::Root)->task.answers, ElementsAre(Point(1, 1), Point(2, 2)));
  EXPECT_THAT(quiz.tree.notes(NodeId::Root).marks,
              ElementsAre(Mark{MarkKind::Label, {1, 1}, {}, "A"}));
  EXPECT_EQ(quiz.tree.notes(NodeId::Root).comment, "Which?\n找全");
}

TEST(PuzzleSet, ADamagedPuzzleCostsNoOther) {
  for (const std::string bad :
       {R"({"side": 204})", R"({"stones": "H8H8"})", R"({"stones": "H8?"})", R"({"size": 16})",
        R"({"size": -1})", R"({"rule": 7})", R"({"mode": "x"})", R"({"options": "P1"})",
        R"({"labels": ["H8"]})", R"({"title": []})"}) {
    const std::string text =
        "```json\n// Mine\n" + puzzle_set(R"({"size": 15.0}, )" + bad + ", {}") + "\n```";
    EXPECT_EQ(reading_of(text).games.size(), 2) << bad;
    EXPECT_THAT(warnings_of(text), ElementsAre(StartsWith("puzzle 2 is left out: "))) << bad;
  }
}

TEST(PuzzleSet, NamesWhatIsWrongWithItsJson) {
  EXPECT_THAT(error_of(puzzle_set("{},\n")), StartsWith("line 2, column 1: the JSON is malformed"));
  EXPECT_THAT(error_of(sample("puzzles.json").substr(0, 120)), HasSubstr("cut short"));
  EXPECT_THAT(error_of(puzzle_set("1e999")), HasSubstr("too large"));
  EXPECT_THAT(error_of(puzzle_set("")), HasSubstr("its list is empty"));
  EXPECT_THAT(error_of(puzzle_set(R"({"side": 3})")), HasSubstr("side cannot be \"3\""));
  EXPECT_THAT(error_of(R"([{"puzzles": []}])"), HasSubstr("no set of puzzles"));
  EXPECT_THAT(error_of(R"({"a": 1})", {.file_name = "a.json"}), HasSubstr("no set of puzzles"));
}

TEST(PuzzleSet, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(error_of(puzzle_set(std::string(formats::kMaxJsonBytes, ' '))),
              HasSubstr("more than 8 MiB"));
  EXPECT_THAT(error_of(puzzle_set(std::string(formats::kMaxJsonBrackets, '['))),
              HasSubstr("lists and objects"));
  EXPECT_THAT(error_of(replaced(puzzle_set("{}"), "1",
                                '"' + std::string(formats::kMaxPuzzleDefaultBytes + 1, 'x') + '"')),
              StartsWith("defaultSettings: it is longer than the limit"));
  constexpr std::size_t kDeep = formats::kMaxJsonBrackets - 10;
  EXPECT_THAT(error_of(puzzle_set(std::string(kDeep, '[') + std::string(kDeep, ']'))),
              HasSubstr("no set of puzzles"));
}

}  // namespace
}  // namespace stonelens::test
