#include "rules/fouls.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "rules/symmetry.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using enum FoulKind;
using Fouls = std::map<std::string, FoulKind>;

Position renju(std::string_view black, std::string_view white = "") {
  return set_up(usual(Rule::Renju), black, white);
}

Fouls parse_fouls(const std::string& text) {
  const std::map<std::string, FoulKind> kinds = {
      {"33", DoubleThree}, {"44", DoubleFour}, {"6", Overline}};
  Fouls fouls;
  for (const auto& entry : split(text))
    fouls[split(entry, ':')[0]] = kinds.at(split(entry, ':')[1]);
  return fouls;
}

Fouls fouls_of(const Position& position) {
  Fouls fouls;
  for (const Judgement& judgement : survey_fouls(position).forbidden)
    fouls[name(judgement.point)] = judgement.foul.value();
  return fouls;
}

/// The verdict that the listed reasons add up to.
std::optional<FoulKind> verdict_from_reasons(const Judgement& judgement) {
  if (!judgement.fives.empty()) return std::nullopt;
  if (!judgement.overlines.empty()) return Overline;
  if (std::ranges::count(judgement.fours, true, &ApparentFour::real) > 1) return DoubleFour;
  if (std::ranges::count(judgement.threes, true, &ApparentThree::real) > 1) return DoubleThree;
  return std::nullopt;
}

TEST(RenjuFouls, MatchEveryCase) {
  const auto rows = read_table(data_file("forbidden.tsv"));
  ASSERT_EQ(rows.size(), 1941U);
  for (const Row& row : rows) {
    ASSERT_EQ(fouls_of(renju(row.at("black"), row.at("white"))), parse_fouls(row.at("forbidden")))
        << row.at("black");
  }
}

TEST(RenjuFouls, AreTheSameUnderEverySymmetry) {
  for (const Row& row : read_table(data_file("forbidden.tsv"))) {
    const Position position = renju(row.at("black"), row.at("white"));
    const FoulSurvey survey = survey_fouls(position);
    for (const Symmetry& symmetry : kSymmetries) {
      Position turned = position;
      turned.board = symmetry(position.board);
      for (const auto* list : {&survey.forbidden, &survey.look_alikes}) {
        for (const Judgement& judgement : *list) {
          ASSERT_EQ(foul_at(turned, symmetry(judgement.point, Size{})), judgement.foul)
              << row.at("black");
        }
      }
    }
  }
}

TEST(RenjuFouls, ReasonsAddUpToTheVerdictOnAnyBoard) {
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    const Size size{5 + (round % 22), 3 + (round * 7 % 24)};
    const Position position = scatter({Rule::Renju, size}, random, 28, round % 10);
    for (const Point point : position.board.find(Cell::Empty)) {
      const Judgement judgement = judge(position, point);
      ASSERT_EQ(verdict_from_reasons(judgement), judgement.foul) << round << name(point, size);
    }
  }
}

struct Example {
  std::string_view black;
  std::string_view white;
  std::optional<FoulKind> verdict;
};

TEST(RenjuFouls, FollowTheFederationOnH8) {
  const std::vector<Example> examples = {
      {"g8 i8 h7 h9", "", DoubleThree},
      {"g8 i8 h7 h9", "f8", {}},
      {"g8 i8 h7 h9", "e8 k8", {}},
      {"g8 i8 h7 h9 d8 l8", "", {}},
      {"f8 g8 i8 h7 h9", "", {}},
      {"f8 g8 i8 h7 h9 g7 i9", "", DoubleThree},
      {"f8 g8 i8 h7 h9 h10", "e8 h11", DoubleFour},
      {"e8 g8 i8 k8", "", DoubleFour},
      {"d8 e8 g8 j8 k8", "", DoubleFour},
      {"d8 e8 f8 j8 k8 l8", "", DoubleFour},
      {"f8 g8 j8 k8 h5 h6 h7", "", {}},
      {"e8 f8 g8 i8 j8", "", Overline},
      {"f8 g8 i8 j8 h5 h6 h7 h9 h10", "", {}},
      {"g8 i8 h7 h9 j5 j6 j7", "e8", {}},
      {"g8 i8 h7 h9 j6 j7 k7 l6", "e8", {}},
      {"g8 i8 h7 h9 j4 j5 j6 j7", "e8 j3", {}},
  };
  for (const auto& [black, white, verdict] : examples) {
    EXPECT_EQ(foul_at(renju(black, white), at("h8")), verdict) << black;
  }
}

TEST(RenjuFouls, RecurseThreeLevels) {
  EXPECT_EQ(foul_at(renju("h9 i8 i9 i11 k10 k11 l8 l10"), at("k8")), DoubleThree);
}

TEST(RenjuFouls, AnExtensionThatMakesFiveSpoilsTheThree) {
  const Judgement judgement = judge(renju("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4"), at("h8"));
  EXPECT_TRUE(judgement.is_look_alike());
  const ApparentThree& row = judgement.threes.at(0);
  EXPECT_FALSE(row.real);
  EXPECT_EQ(name(row.extensions.at(0).point), "g8");
  EXPECT_EQ(row.extensions.at(0).verdict, ExtensionVerdict::Five);
}

TEST(RenjuFouls, LeaveWhiteFree) {
  EXPECT_EQ(foul_at(renju("g8 i8 h7 h9"), at("h8"), Side::White), std::nullopt);
}

TEST(CasualFouls, MatchEveryCase) {
  for (const Row& row : read_table(data_file("classic-scorer.tsv"))) {
    const Position position = play(usual(Rule::Casual), row.at("moves")).position();
    if (position.turn == Side::White) continue;
    ASSERT_EQ(fouls_of(position), parse_fouls(row.at("fouls"))) << row.at("moves");
  }
}

TEST(CasualFouls, ComeBeforeAFive) {
  const Position position = set_up(usual(Rule::Casual), "d8 e8 f8 g8 h7 h9 g7 i9", "");
  EXPECT_EQ(foul_at(position, at("h8")), DoubleThree);
}

TEST(FoulRules, DisagreeBothWays) {
  const auto verdicts = [](const Position& position) {
    const auto all = compare_foul_rules(position.board);
    const auto found = std::ranges::find(all, at("h8"), &Disagreement::point);
    return found == all.end() ? Disagreement{} : *found;
  };
  EXPECT_EQ(verdicts(renju("f8 i8 h7 h9")).renju, DoubleThree);
  EXPECT_EQ(verdicts(renju("g8 i8 h7 h9", "e8 k8")).casual, DoubleThree);
  EXPECT_NE(verdicts(renju("g8 i8 h7 h9")).point, at("h8"));
}

}  // namespace
}  // namespace stonelens::test
