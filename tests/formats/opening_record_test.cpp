#include "study/opening_record.hpp"

#include <gmock/gmock.h>

#include "formats/formats.hpp"
#include "formats/sgf/sgf.hpp"
#include "study/editor.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

/// By chance, to its end.
OpeningState any_opening(const Procedure& procedure, std::mt19937& random) {
  OpeningState state(procedure, usual(procedure.is_for_renju ? Rule::Renju : Rule::Standard));
  while (!state.is_over()) {
    const std::vector<Point> points = state.allowed_points();
    state.apply({static_cast<OpeningAct::Kind>(random() % 6),
                 points.empty() ? Point() : points[random() % points.size()],
                 static_cast<int>(random() % 13)});
  }
  return state;
}

Study recorded(const OpeningState& state) {
  Study study{.header = {.rules = state.game().position().rules}};
  NodeId node = NodeId::Root;
  for (const Move& move : state.game().moves()) node = study.tree.add(node, move);
  record_opening(study, state);
  return study;
}

TEST(OpeningRecord, IsSavedAndReadBackAndTurnsWithTheStudy) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    const OpeningState played = any_opening(all_procedures()[round % 8], random);
    const Study written = recorded(played);
    const Study* games = &written;
    Study study = formats::read(formats::sgf::write({&games, 1})->bytes).value().games.front();
    History history;
    Editor(study, history).turn(kRotateRight);
    const OpeningState read = opening_at(study, study.cursor()).value();
    EXPECT_EQ(swaps_text(read), swaps_text(played));
    EXPECT_EQ(read.history().size(), played.history().size());
    EXPECT_EQ(read.holder_of(Side::Black), played.holder_of(Side::Black));
    std::vector<Point> offers = played.offers();
    for (Point& offer : offers) offer = kRotateRight(offer, Size{});
    EXPECT_EQ(read.offers(), offers);
  }
}

TEST(OpeningRecord, EndsWhereItSaysTooLittleOrTheImpossible) {
  Study study = study_of(usual(Rule::Renju), "h8 h9 h7 h6 g8 a1");
  EXPECT_FALSE(opening_at(study, study.cursor()));
  study.header.info.set(InfoField::RuleName, "soosyrv 8");
  for (const auto& [swaps, stones] :
       {std::pair("", 3U), {"+", 3U}, {"R", 4U}, {"R99999999999", 4U}, {"R0-", 4U}, {"R2-", 4U}}) {
    study.header.info.set(InfoField::Swaps, swaps);
    const OpeningState state = opening_at(study, study.cursor()).value();
    EXPECT_TRUE(state.is_over()) << swaps;
    EXPECT_EQ(state.game().moves().size(), stones) << swaps;
  }
}

}  // namespace
}  // namespace stonelens::test
