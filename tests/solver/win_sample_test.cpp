// Forced wins in bulk: random positions under every rule, and the recorded cases.

#include <gmock/gmock.h>

#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"
#include "solver/plain_search.hpp"
#include "solver/proof_checker.hpp"
#include "solver/verify.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using solver::find_win;
using solver::Verdict;
using solver::WinKind;
using solver::WinSearch;

/// The attacker has so many percent of the points and the defender so many; nobody can win at once.
Position random_position(const RuleSet& rules, std::mt19937& random, unsigned own, unsigned other) {
  const Side turn = kSides[random() % 2];
  const PerSide<unsigned> share = turn == Side::Black ? PerSide{own, other} : PerSide{other, own};
  std::vector<Point> points = rules.size.points();
  std::ranges::shuffle(points, random);
  Position position(rules);
  position.turn = turn;
  for (const Point point : points) {
    const auto roll = random() % 100;
    if (roll >= own + other) continue;
    const Position next = position.with(point, roll < share.black ? Side::Black : Side::White);
    const auto is_five = [&](Direction direction) {
      const Segment near = {step(point, direction, 1 - kFive), direction, (2 * kFive) - 1};
      return std::ranges::any_of(near.points(), [&](Point each) {
        return wins_at(next, each, Side::Black) || wins_at(next, each, Side::White);
      });
    };
    if (std::ranges::none_of(kDirections, is_five)) position = next;
  }
  return outcome_of(position).is_over() ? random_position(rules, random, own, other) : position;
}

/// Checks the tree, and that the main line is a game which the attacker wins with its last move.
void expect_proven(const WinSearch& search, WinKind kind) {
  ASSERT_EQ(search.verdict, Verdict::Proven);
  const Position& position = search.proof->position();
  ASSERT_TRUE(kind == WinKind::Any || is_sound(*search.proof, kind));
  ASSERT_FALSE(verify(*search.proof));
  Game game(position.rules);
  game.set_up(position.board, position.turn);
  const std::vector<Move> line = search.main_line();
  for (const Move& move : line) game.play(move);
  EXPECT_EQ(game.outcome().status, win_for(position.turn));
  EXPECT_EQ(game.outcome().after_moves, line.size());
}

/// A forced foul counts on to the five that it spares.
int plies_of(const WinSearch& search) {
  return static_cast<int>(search.main_line().size() | 1U);
}

class RandomWins : public testing::TestWithParam<Rule> {
 protected:
  std::mt19937 generator{5};
};

TEST_P(RandomWins, ByFoursAreTheShortestThatAPlainSearchFinds) {
  std::map<Verdict, int> verdicts;
  for (int round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    const Position position = random_position({GetParam(), {9, 7}}, generator, 30, 25);
    const WinSearch search = find_win(position, WinKind::Vcf, {});
    ++verdicts[search.verdict];
    if (search.verdict == Verdict::None) {
      EXPECT_FALSE(has_plain_vcf(position));
      continue;
    }
    ASSERT_NO_FATAL_FAILURE(expect_proven(search, WinKind::Vcf));
    EXPECT_TRUE(search.is_shortest);
    EXPECT_FALSE(has_plain_vcf(position, plies_of(search) / 2));
  }
  EXPECT_GT(verdicts[Verdict::Proven], 10);
  EXPECT_GT(verdicts[Verdict::None], 10);
}

using SlowRandomWins = RandomWins;

TEST_P(SlowRandomWins, ByThreatsAreMissedOnlyIfAPlainSearchMissesThem) {
  int without_win = 0;
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    const Position position = random_position({GetParam(), {7, 6}}, generator, 30, 30);
    const WinSearch search = find_win(position, WinKind::Vct, {});
    if (search.verdict != Verdict::None) {
      ASSERT_NO_FATAL_FAILURE(expect_proven(search, WinKind::Vct));
      continue;
    }
    ++without_win;
    EXPECT_FALSE(has_plain_vct(position));
  }
  EXPECT_GT(without_win, 10);
}

TEST_P(RandomWins, ByThreatsStandAgainstEveryDefense) {
  constexpr std::array kSizes = {Size{11, 11}, Size{26, 6}, Size{8, 13}};
  int checked = 0;
  for (int round = 0; round < 400 && checked < 8; ++round) {
    SCOPED_TRACE(round);
    const Position position = random_position({GetParam(), kSizes[round % 3]}, generator, 16, 14);
    const WinSearch search = find_win(position, WinKind::Vct, {.nodes = 10'000});
    if (!search.proof || search.is_shortest) continue;
    ASSERT_NO_FATAL_FAILURE(expect_proven(search, WinKind::Vct));
    ++checked;
  }
  EXPECT_EQ(checked, 8);
}

TEST_P(RandomWins, PassVerifyOnlyIfThePlainCheckerAgreesAfterAStoneIsAdded) {
  std::map<bool, int> verdicts;
  for (int round = 0; round < 400 && verdicts[true] + verdicts[false] < 150; ++round) {
    const Position position = random_position({GetParam(), {9, 9}}, generator, 20, 17);
    const WinSearch search = find_win(position, WinKind::Vct, {.nodes = 2'000});
    if (!search.proof || search.proof->attacks().size() > 30) continue;
    const std::vector<Point> empty = position.board.find(Cell::Empty);
    for (int stone = 0; stone < 10; ++stone) {
      const auto moved = search.proof->from(
          position.with(empty[generator() % empty.size()], opponent(position.turn)));
      const bool is_true = is_sound(moved, WinKind::Vct);
      ++verdicts[is_true];
      ASSERT_EQ(!verify(moved), is_true) << round << " " << stone;
    }
  }
  EXPECT_GT(verdicts[true], 10);
  EXPECT_GT(verdicts[false], 10);
}

TEST_P(SlowRandomWins, OfAnyKindAgreeWithPerfectPlay) {
  int wins = 0;
  for (int round = 0; round < 60; ++round) {
    const Position position = random_position({GetParam(), {6, 6}}, generator, 35, 25);
    if (!solver::can_solve_perfectly(position)) continue;
    const auto worth = solver::solve_perfectly(position, {.nodes = 100'000}).worth;
    const WinSearch search = find_win(position, WinKind::Any, {.nodes = 200'000});
    if (!worth || search.verdict == Verdict::OutOfBudget) continue;
    ASSERT_EQ(search.verdict == Verdict::Proven, worth->value == solver::Value::Win) << round;
    if (!search.proof) continue;
    expect_proven(search, WinKind::Any);
    ++wins;
  }
  EXPECT_GT(wins, 3);
}

auto every_rule() {
  return testing::Values(Rule::Casual, Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro,
                         Rule::CaroExact);
}

INSTANTIATE_TEST_SUITE_P(EveryRule, RandomWins, every_rule());
INSTANTIATE_TEST_SUITE_P(EveryRule, SlowRandomWins, every_rule());

template <class Check>
void for_rows(std::string_view answer, std::size_t expected, Check check) {
  std::size_t count = 0;
  for (const Row& row : read_table(data_file("wins.tsv"))) {
    if (row.at("answer") != answer) continue;
    SCOPED_TRACE(row.at("rule") + " " + row.at("moves"));
    check(row, play(usual(parse_rule(row.at("rule")).value()), row.at("moves")).position());
    ++count;
  }
  EXPECT_EQ(count, expected);
}

TEST(SlowRecordedWins, ByFoursAreShortest) {
  for_rows("vcf", 429, [](const Row& row, const Position& position) {
    const WinSearch search = find_win(position, WinKind::Vcf, {.nodes = 1'000'000});
    ASSERT_NO_FATAL_FAILURE(expect_proven(search, WinKind::Vcf));
    EXPECT_EQ(plies_of(search), std::stoi(row.at("plies")));
    EXPECT_THAT(split(row.at("first")), testing::Contains(name(*search.main_line().front().point)));
  });
}

TEST(SlowRecordedWins, ByFoursAreNotInvented) {
  const auto expect_none = [](const Row&, const Position& position) {
    EXPECT_EQ(find_win(position, WinKind::Vcf, {.nodes = 1'000'000}).verdict, Verdict::None);
  };
  for_rows("novcf", 394, expect_none);
  for_rows("vct", 157, expect_none);
}

TEST(SlowRecordedWins, ByThreatsAreAllProven) {
  for_rows("vct", 157, [](const Row&, const Position& position) {
    expect_proven(find_win(position, WinKind::Vct, {.nodes = 2'000'000}), WinKind::Vct);
  });
}

TEST(SlowRecordedWins, ThatMayNeedQuietMovesAreSoundWhereThreatsSuffice) {
  int proven = 0;
  for_rows("deep", 38, [&](const Row&, const Position& position) {
    const WinSearch search = find_win(position, WinKind::Vct, {.nodes = 200'000});
    if (!search.proof) return;
    expect_proven(search, WinKind::Vct);
    ++proven;
  });
  EXPECT_GE(proven, 12);
}

}  // namespace
}  // namespace stonelens::test
