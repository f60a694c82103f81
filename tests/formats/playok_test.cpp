#include <algorithm>
#include <map>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "rules/notation.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(PlayOk, ReadsTheMovesAloneAsOneGame) {
  const auto reading = reading_of("1. h8 i9 2. j8 white 3. -- i8 4.\ni7 g9 5. h9 h10 1-0");
  ASSERT_EQ(reading.games.size(), 1);
  EXPECT_EQ(line_of(reading.games[0]), "h8 i9 j8 i8 i7 g9 h9 h10");
  EXPECT_EQ(reading.games[0].header.rules.rule, Rule::Standard);
  EXPECT_EQ(reading.games[0].header.info[InfoField::RuleName], "Swap2");
  EXPECT_EQ(reading.games[0].header.info[InfoField::Swaps], "-");
  EXPECT_EQ(game_of("1. h8 i9 2. j8 i8 3. i7 -- 4. white -- 5. g9").header.info[InfoField::Swaps],
            "+R");
  EXPECT_THAT(reading.warnings, IsEmpty());
}

TEST(PlayOk, GivesNamesRatingsAndTheResultToTheColorsThatWerePlayed) {
  const auto reading = reading_of(sample("playok.txt"));
  const GameInfo& info = reading.games.at(0).header.info;
  using enum InfoField;
  using Entry = GameInfo::Entry;
  EXPECT_THAT(info.entries(),
              ElementsAre(Entry(BlackPlayer, "zoë"), Entry(BlackRank, "1625"),
                          Entry(WhitePlayer, "ann"), Entry(WhiteRank, "1500"),
                          Entry(Date, "2024-05-01"), Entry(Venue, "PlayOK"), Entry(Result, "W+"),
                          Entry(RuleName, "Swap2"), Entry(Comment, "[Time \"17:06:43\"]"),
                          testing::Pair(Swaps, testing::EndsWith("R"))));
  EXPECT_THAT(reading.guesses, IsEmpty());
  const Header free = game_of("[GameType \"60,19\"]\n\n1. s19 a1 1/2-1/2").header;
  EXPECT_EQ(free.rules, RuleSet({Rule::Standard, {19, 19}}));
  EXPECT_THAT(free.info.entries(), ElementsAre(Entry(Result, "0")));
}

struct Swap2Choice {
  std::string_view turns;  ///< From the second column of turn 2, with "." for a stone.
  std::string_view black;
};

/// The slots in two columns, with a line break in any gap.
std::string wrapped_turns(const std::vector<std::string>& slots, std::mt19937& random) {
  std::string text;
  const auto gap = [&] { return random() % 5 == 0 ? "\n" : " "; };
  for (std::size_t at = 0; at < slots.size(); ++at) {
    if (at % 2 == 0) text += std::to_string((at / 2) + 1) + "." + (at == 0 ? " " : gap());
    text += slots[at] + gap();
  }
  return text;
}

TEST(PlayOk, AnArchiveHasItsGamesWhereverItsLinesBreak) {
  const std::vector<Swap2Choice> choices = {
      {"w-.", "A"}, {"b.", "B"}, {"..-b.", "A"}, {"..-w-.", "B"}, {"b..-.", "B"}};
  std::mt19937 random(5);
  std::vector<Point> points;
  for (const Point point : Size{}.points()) points.push_back(point);
  std::string archive;
  std::vector<std::string> expected;
  for (std::size_t game = 0; game < 100; ++game) {
    std::ranges::shuffle(points, random);
    const Swap2Choice& choice = choices[game % choices.size()];
    std::vector<std::string> stones;
    std::vector<std::string> slots;
    for (const char slot : "..." + std::string(choice.turns) + std::string(random() % 30, '.')) {
      if (slot == '.') stones.push_back(to_string(points[stones.size()], {}));
      const std::map<char, std::string> words = {
          {'.', stones.back()}, {'-', "--"}, {'b', "black"}, {'w', "white"}};
      slots.push_back(words.at(slot));
    }
    archive += "[Black \"A\"]\n[White \"B\"]\n[GameType \"61,15\"]\n\n" +
               wrapped_turns(slots, random) + "1-0\n\n";
    expected.push_back(fmt::format("{} {} {}", choice.black, choice.black == "A" ? "B+" : "W+",
                                   joined(stones, " ")));
  }
  const auto reading = reading_of(archive);
  std::vector<std::string> found;
  found.reserve(reading.games.size());
  for (const Study& game : reading.games) {
    const GameInfo& info = game.header.info;
    found.push_back(fmt::format("{} {} {}", info[InfoField::BlackPlayer], info[InfoField::Result],
                                line_of(game)));
  }
  EXPECT_EQ(found, expected);
  EXPECT_THAT(reading.warnings, IsEmpty());
}

TEST(PlayOk, ADamagedGameCostsNoOther) {
  for (const std::string bad : {"h8 3. a2", "oops", "\n4. a2", "0-1 a2"}) {
    const std::string text =
        "[GameType \"60,15\"]\n1. h8 i9 2. a1 " + bad + " 1-0\n" + sample("playok.txt");
    const auto games = reading_of(text).games;
    ASSERT_EQ(games.size(), 2) << bad;
    EXPECT_EQ(line_of(games[0]), "h8 i9 a1");
    EXPECT_EQ(line_of(games[1]), "h8 i10 a1 b2");
    EXPECT_THAT(warnings_of(text), ElementsAre(HasSubstr("move 4: "))) << bad;
  }
  EXPECT_EQ(reading_of("[GameType \"61,15\"]\n\n0-1\n\n" + sample("playok.txt")).games.size(), 2);
}

}  // namespace
}  // namespace stonelens::test
