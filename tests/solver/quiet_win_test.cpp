#include <gmock/gmock.h>

#include "solver/defenses.hpp"
#include "solver/verify.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using solver::Gap;
using solver::Proof;
using solver::Verdict;
using solver::WinKind;
using testing::ElementsAre;

Position after_a_defense() {
  return play(usual(Rule::Renju), "h8 i7 j10 g7 h7 h6 j8 f8 i5 g6 j9").position();
}

TEST(SlowQuietWin, IsProvenWhereThereIsNoWinByThreatsAndOnAnyNumberOfThreads) {
  EXPECT_EQ(find_win(after_a_defense(), WinKind::Vct, {}).verdict, Verdict::None);
  for (const int threads : {1, 2}) {
    const auto search =
        find_win(after_a_defense(), WinKind::Any, {.nodes = 200'000'000, .threads = threads});
    ASSERT_TRUE(search.proof) << threads;
    EXPECT_EQ(search.kind, WinKind::Any);
    EXPECT_FALSE(verify(*search.proof));
  }
}

TEST(QuietWin, IsNoneIfEveryMoveLoses) {
  const Position lost = play(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1 k8").position();
  const auto search = find_win(lost, WinKind::Any, {});
  EXPECT_EQ(search.verdict, Verdict::None);
  ASSERT_TRUE(search.loss);
  EXPECT_FALSE(verify(*search.loss));
}

TEST(SlowQuietWin, ProvesALossFromBeforeTheLastMove) {
  const Position before = play(usual(Rule::Freestyle), "h8 h9 i9 i8 g10 g8").position();
  const Position lost = play(usual(Rule::Freestyle), "h8 h9 i9 i8 g10 g8 i10").position();
  for (const int threads : {1, 2}) {
    solver::ProofTable table(lost.rules, solver::kUsualMemory);
    const auto search =
        find_win(lost, WinKind::Any, {.nodes = 200'000'000, .threads = threads}, table, at("i10"));
    ASSERT_TRUE(search.loss) << threads;
    EXPECT_EQ(search.loss->position(), before);
    EXPECT_EQ(search.loss->main_line().front().point, at("i10"));
    EXPECT_FALSE(verify(*search.loss));
  }
}

TEST(ProofTable, AnswersAgainAtOnceAlsoAfterItWasWrittenAndRead) {
  constexpr std::size_t kMemory = std::size_t{8} << 20U;
  const Position position = play(usual(Rule::Freestyle), "h8 a1 i8 a15 h9 o1").position();
  solver::ProofTable table(position.rules, kMemory);
  const auto first = find_win(position, WinKind::Vct, {}, table);
  solver::ProofTable later(position.rules, kMemory);
  ASSERT_TRUE(later.read(table.to_text()));
  const auto again = find_win(position, WinKind::Vct, {.nodes = 10}, later);
  EXPECT_GT(first.effort.nodes, 10U);
  EXPECT_EQ(again.main_line(), first.main_line());

  EXPECT_THAT(solver::ProofTable(usual(Rule::Renju), kMemory).read(table.to_text()).error().message,
              testing::HasSubstr("no search under Renju"));
  EXPECT_EQ(solver::ProofTable(position.rules, kMemory)
                .read("stonelens-search 1 freestyle 15x15\nw 400 1 7 0\n")
                .error()
                .message,
            "line 2 is damaged");
}

TEST(Verify, NamesTheMovesThatRefuteAFalseProof) {
  const Position position = play(usual(Rule::Renju), "h8 a1 i8 a3 j8 a5").position();
  const auto gap_in = [](const Position& start, const char* move) {
    return verify(Proof(start, {{at(move)}}));
  };
  EXPECT_FALSE(gap_in(position, "k8"));
  const Gap blocked = gap_in(position, "l8").value();
  EXPECT_EQ(blocked.kind, Gap::Kind::NoAnswer);
  EXPECT_THAT(blocked.moves, ElementsAre(Move{Side::Black, at("l8")}, Move{Side::White, at("k8")}));
  EXPECT_EQ(gap_in(position, "a1").value().kind, Gap::Kind::IllegalMove);
  const Position race = position.with(at("a2"), Side::White);
  EXPECT_EQ(gap_in(race, "k8").value().kind, Gap::Kind::DefenderWins);
  const Position double_four = set_up(usual(Rule::Renju), "e8 g8 i8 k8", "a1", Side::Black);
  EXPECT_EQ(gap_in(double_four, "h8").value().kind, Gap::Kind::IllegalMove);
}

TEST(SlowHoldingMoves, LeaveOutThoseThatLoseInAnotherWay) {
  const Position position = play(usual(Rule::Renju), "h8 i7 j10 g7 h7 h6 j8 f8 i5 g6").position();
  const auto found = find_holding_moves(position, WinKind::Vct, {.nodes = 30'000'000});
  EXPECT_THAT(found.defenses, testing::UnorderedElementsAre(at("j11"), at("j9"), at("j7")));
  EXPECT_THAT(found.holding(), ElementsAre(at("j7")));
  for (const auto* list : {&found.losing, &found.refuted}) {
    for (const solver::Refuted& each : *list) EXPECT_FALSE(verify(*each.proof)) << name(each.point);
  }
}

TEST(HoldingMoves, AgreeWithTheSearchForAWinAfterEach) {
  const RuleSet rules = {Rule::Freestyle, {20, 7}};
  const Position position =
      set_up(rules, "j3 g7 m1 m4 j7 k5 l7 k1 k3 i1", "n5 m3 m6 h4 i4 l3 n3 m2 l1 n2", Side::Black);
  const auto found = find_holding_moves(position, WinKind::Vcf, {.nodes = 300'000});
  for (const Point point : position.board.find(Cell::Empty)) {
    Position after = position.with(point, Side::Black);
    after.turn = Side::White;
    EXPECT_EQ(find_win(after, WinKind::Vcf, {}).verdict == Verdict::None,
              std::ranges::count(found.defenses, point) == 1);
  }
  EXPECT_NE(found.refutation_of(at("k2", rules.size)), nullptr);
}

TEST(SlowThreats, IncludeAMoveThatMakesNoShapeOfItsOwn) {
  const Position position = set_up(usual(Rule::Renju), "k10 i9 f8 h8 i8 k8 g7 i4",
                                   "i10 j10 g9 j8 i7 k7 g6 i5", Side::Black);
  const auto search = find_win(position, WinKind::Vct, {.nodes = 1'000'000});
  ASSERT_TRUE(search.proof);
  EXPECT_FALSE(verify(*search.proof));
}

}  // namespace
}  // namespace stonelens::test
