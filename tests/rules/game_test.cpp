#include "rules/game.hpp"

#include <gmock/gmock.h>

#include "rules/notation.hpp"
#include "rules/openings.hpp"
#include "rules/reachability.hpp"
#include "rules/symmetry.hpp"
#include "rules/win_lines.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using enum Status;
using testing::HasSubstr;

Game from(const Position& position) {
  Game game(position.rules);
  game.set_up(position.board, position.turn);
  return game;
}

Status after_h8(Rule rule, Side side, std::string_view own, std::string_view other = "") {
  Game game = from(side == Side::Black ? set_up(usual(rule), own, other)
                                       : set_up(usual(rule), other, own, side));
  game.play({side, at("h8")});
  return game.outcome().status;
}

TEST(Game, JudgesAnOverlineByTheRule) {
  const std::vector<std::tuple<Rule, Status, Status>> verdicts = {
      {Rule::Freestyle, BlackWins, WhiteWins}, {Rule::Standard, Playing, Playing},
      {Rule::Casual, WhiteWins, Playing},      {Rule::Renju, WhiteWins, WhiteWins},
      {Rule::Caro, BlackWins, WhiteWins},      {Rule::CaroExact, Playing, Playing}};
  for (const auto& [rule, by_black, by_white] : verdicts) {
    EXPECT_EQ(after_h8(rule, Side::Black, "e8 f8 g8 i8 j8"), by_black) << traits(rule).name;
    EXPECT_EQ(after_h8(rule, Side::White, "e8 f8 g8 i8 j8"), by_white) << traits(rule).name;
  }
}

TEST(Game, LetsAnExactFiveWinBesideAnOverline) {
  for (const Rule rule : {Rule::Standard, Rule::Renju, Rule::CaroExact}) {
    EXPECT_EQ(after_h8(rule, Side::Black, "f8 g8 i8 j8 h5 h6 h7 h9 h10"), BlackWins);
  }
}

TEST(Game, BlocksACaroFiveOnlyByStonesAtBothEnds) {
  EXPECT_EQ(after_h8(Rule::Caro, Side::Black, "f8 g8 i8 j8", "e8 k8"), Playing);
  EXPECT_EQ(after_h8(Rule::Caro, Side::Black, "f8 g8 i8 j8", "e8 l8"), BlackWins);
  EXPECT_EQ(after_h8(Rule::Caro, Side::Black, "e8 f8 g8 i8 j8", "d8 k8"), BlackWins);
  EXPECT_EQ(outcome_of(set_up(usual(Rule::CaroExact), "a1 b1 c1 d1 e1", "f1")).status, BlackWins);
}

TEST(Game, KeepsItsFirstEnding) {
  const Game game = play(usual(Rule::Renju), "g8 a1 i8 a3 h7 a5 h9 a7 h8 c1 f8 c3 j8");
  EXPECT_EQ(game.outcome().status, WhiteWins);
  EXPECT_EQ(game.outcome().foul.value().foul, FoulKind::DoubleThree);
  EXPECT_EQ(game.outcome().after_moves, 9U);
  EXPECT_EQ(why_unreachable(game), Unreachable::PlayedAfterEnd);
}

TEST(Game, IsDrawnByAFullBoardOrTwoPasses) {
  EXPECT_EQ(play(kTicTacToe, "5 1 9 3 2 8 4 6 7").outcome().status, Draw);
  EXPECT_EQ(play(kTicTacToe, "1 2 3 4 5 7 6 8 9").outcome().status, BlackWins);
  EXPECT_EQ(play(usual(Rule::Renju), "h8 pass h9 pass").outcome().status, Playing);
  EXPECT_EQ(play(usual(Rule::Renju), "h8 h9 h10 pass pass").outcome().status, Draw);
}

TEST(Game, TakesAnyLengthOnAnyRectangle) {
  EXPECT_EQ(play({Rule::Freestyle, {26, 3}, 4}, "w1 a1 x1 a2 y1 a3 z1").outcome().status,
            BlackWins);
}

TEST(Reachability, NamesWhatNoGameGives) {
  const auto cause = [](std::string_view black, std::string_view white, Side turn) {
    return why_unreachable(from(set_up(kTicTacToe, black, white, turn)));
  };
  EXPECT_EQ(cause("1 2", "5", Side::White), std::nullopt);
  EXPECT_EQ(cause("1 2 3", "4 5", Side::White), std::nullopt);
  EXPECT_EQ(cause("1 2", "", Side::White), Unreachable::StoneCounts);
  EXPECT_EQ(cause("1 2", "5", Side::Black), Unreachable::WrongTurn);
  EXPECT_EQ(cause("1 2 3", "4 5 6", Side::Black), Unreachable::BothWon);
  EXPECT_EQ(cause("1 2 3", "4 5 7", Side::Black), Unreachable::PlayedAfterEnd);
}

TEST(RuleSet, RefusesWithWhatWouldWork) {
  EXPECT_THAT(make_rule_set(Rule::Renju, Size{4, 4}).error().message, HasSubstr("at least 5"));
  EXPECT_THAT(make_rule_set(Rule::Standard, {}, 4).error().message, HasSubstr("freestyle"));
  EXPECT_THAT(make_rule_set(Rule::Freestyle, Size{27, 15}).error().message, HasSubstr("3 to 26"));
  EXPECT_TRUE(make_rule_set(Rule::Renju, Size{3, 26}));
}

TEST(Notation, ReadsWhatItWritesAndNothingOffTheBoard) {
  const Size size{26, 19};
  for (const Point point : size.points())
    ASSERT_EQ(parse_point(to_string(point, size), size), point);
  for (const char* bad : {"a0", "a20", "a275", "8h", "h", "", "h-1"})
    EXPECT_FALSE(parse_point(bad, size)) << bad;
  EXPECT_EQ(name(numbered_cell(1), {3, 3}), "a3");
}

TEST(WinLines, AreAliveOnlyWhereFillingThemWins) {
  const auto alive = [](Rule rule) {
    return std::ranges::count_if(win_lines(set_up(usual(rule), "a1", "")),
                                 [](const WinLine& line) { return line.alive.black; });
  };
  EXPECT_EQ(alive(Rule::Freestyle), 572);
  EXPECT_EQ(alive(Rule::Standard), 572 - 3);
}

TEST(Openings, AreNamedInEveryOrientation) {
  for (const Opening& opening : all_openings()) {
    for (const Symmetry& symmetry : kSymmetries) {
      const auto turned = [&](std::string_view point) { return name(symmetry(at(point), Size{})); };
      const Game game =
          play(usual(Rule::Renju),
               "h8 " + turned(opening.code[0] == 'D' ? "h9" : "i9") + " " + turned(opening.third));
      ASSERT_EQ(find_opening(game), &opening) << opening.code;
      ASSERT_EQ(find_opening(from(game.position())), &opening) << opening.code;
    }
  }
  EXPECT_EQ(find_opening(play(usual(Rule::Renju), "h8 h9 i9"))->name, "Kagetsu");
  EXPECT_EQ(find_opening(play(usual(Rule::Renju), "h8 h9 k9")), nullptr);
  EXPECT_EQ(find_opening(play(usual(Rule::Renju), "g8 g9 h9")), nullptr);
}

TEST(Symmetries, OneAfterAnotherAreOne) {
  constexpr Size kSize = {5, 3};
  constexpr Point kPoint(1, 0);
  for (const Symmetry first : kSymmetries) {
    for (const Symmetry next : kSymmetries)
      EXPECT_EQ(first.then(next)(kPoint, kSize), next(first(kPoint, kSize), first(kSize)));
  }
}

}  // namespace
}  // namespace stonelens::test
