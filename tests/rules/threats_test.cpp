#include "rules/threats.hpp"

#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::optional<ThreatKind> made_by_h8(Rule rule, std::string_view black,
                                     std::string_view white = "") {
  for (const Threat& threat : find_threats(set_up(usual(rule), black, white), Side::Black)) {
    if (threat.move == at("h8")) return threat.kind;
  }
  return std::nullopt;
}

std::vector<ThreatKind> standing(Rule rule, std::string_view black, std::string_view white = "") {
  std::vector<ThreatKind> kinds;
  for (const Threat& threat : find_threats(set_up(usual(rule), black, white), Side::Black)) {
    if (!threat.move) kinds.push_back(threat.kind);
  }
  return kinds;
}

TEST(Threats, NameWhatAMoveWouldMake) {
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "f8 g8 i8 j8"), ThreatKind::Five);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "f8 g8 i8"), ThreatKind::StraightFour);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "f8 g8 i8", "e8"), ThreatKind::Four);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "g8 i8"), ThreatKind::OpenThree);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "f8 i8"), ThreatKind::BrokenThree);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "f8 g8 i8 h7 h9", "e8"), ThreatKind::FourThree);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "g8 i8 h7 h9"), ThreatKind::DoubleThree);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "e8 g8 i8 k8"), ThreatKind::DoubleFour);
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "g8 i8", "e8 k8"), std::nullopt);
}

TEST(Threats, ListEachStandingShapeOnce) {
  EXPECT_THAT(standing(Rule::Freestyle, "g8 h8 i8"), ElementsAre(ThreatKind::OpenThree));
  EXPECT_THAT(standing(Rule::Freestyle, "f8 h8 i8"), ElementsAre(ThreatKind::BrokenThree));
  EXPECT_THAT(standing(Rule::Freestyle, "f8 g8 h8 i8 h7 h9", "e8"),
              ElementsAre(ThreatKind::FourThree, ThreatKind::Four, ThreatKind::OpenThree));
}

TEST(Threats, RespectTheRule) {
  EXPECT_EQ(made_by_h8(Rule::Freestyle, "e8 f8 g8 i8 j8"), ThreatKind::Five);
  EXPECT_EQ(made_by_h8(Rule::Standard, "e8 f8 g8 i8 j8"), std::nullopt);
  EXPECT_EQ(made_by_h8(Rule::Renju, "g8 i8 h7 h9"), std::nullopt);
  EXPECT_EQ(made_by_h8(Rule::Caro, "f8 g8 i8 j8", "e8 k8"), std::nullopt);
  // White's block at j8 also shuts the five that e8 would make.
  EXPECT_EQ(made_by_h8(Rule::Caro, "f8 g8 i8", "d8"), ThreatKind::Four);
  // The row's only extension, j8, is an overline.
  EXPECT_THAT(standing(Rule::Renju, "g8 h8 i8 j5 j6 j7 j9 j10", "e8"), IsEmpty());
  EXPECT_THAT(standing(Rule::Standard, "g8 h8 i8 j5 j6 j7 j9 j10", "e8"),
              ElementsAre(ThreatKind::OpenThree));
}

}  // namespace
}  // namespace stonelens::test
