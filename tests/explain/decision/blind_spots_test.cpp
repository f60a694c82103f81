#include "explain/decision/blind_spots.hpp"

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string blind_spot(const ai::Player& player, std::string_view black, std::string_view white,
                       std::string_view strike) {
  const Position position = set_up(usual(Rule::Freestyle), black, white, Side::White);
  return explain::blind_spot({position, player.decide(position, {}, {}), explain::Voice()},
                             {Side::Black, at(strike)});
}

TEST(BlindSpot, NamesABlockedFourValuedAsAnOpenOne) {
  EXPECT_THAT(
      blind_spot(ai::kScorer, "h8 i8 j8", "a1 b1 c1", "k8"),
      AllOf(HasSubstr("blocked four"), HasSubstr("d1 got 10000"), HasSubstr("5000 for k8")));
}

TEST(BlindSpot, NamesAShapeWithAGap) {
  EXPECT_THAT(blind_spot(ai::kScorer, "h8 i8", "b2 c2", "k8"),
              AllOf(HasSubstr("broken three with h8 i8"), HasSubstr("scored that line 0")));
}

TEST(BlindSpot, NamesAForkOnlyForAnAiThatCannotSeeOne) {
  EXPECT_THAT(blind_spot(ai::kScorer, "h8 i8 j9 j10", "c2 d2 e2", "j8"),
              HasSubstr("cannot see a fork"));
  EXPECT_THAT(blind_spot(ai::kPatterns, "h8 i8 j9 j10", "c2 d2 e2", "j8"),
              HasSubstr("left Black's j8, which makes a double three"));
}

}  // namespace
}  // namespace stonelens::test
