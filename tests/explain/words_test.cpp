#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "explain/game/foul_words.hpp"
#include "explain/glossary.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using explain::Voice;
using testing::AllOf;
using testing::HasSubstr;

std::string summary(const ai::Player& player, const Position& position) {
  return explain::summarize({position, player.decide(position, {}, {}), Voice(position.rules)})
      .text;
}

explain::WhyNot why_not(const ai::Player& player, const Position& position,
                        std::string_view point) {
  return explain::why_not({position, player.decide(position, {}, {}), Voice(position.rules)},
                          at(point, position.rules.size));
}

std::string whole(const explain::Reason& reason) {
  std::string text = reason.statement.text + "\n";
  for (const explain::Reason& next : reason.because) text += whole(next);
  return text;
}

std::string why_h8(std::string_view black, std::string_view white = "") {
  return whole(explain::why_forbidden(set_up(usual(Rule::Renju), black, white), at("h8"), Voice()));
}

TEST(Summary, NamesTheStonesThatItAnswers) {
  EXPECT_EQ(summary(ai::kScorer, set_up(usual(Rule::Freestyle), "h8 i8 j8", "a1 a15", Side::White)),
            "g8 blocks Black's open three h8 i8 j8.");
}

TEST(Summary, SaysWhenTheOnlyBlockIsForbidden) {
  const Position position = play(usual(Rule::Renju), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1").position();
  for (const ai::Player* player : ai::players_for(position.rules)) {
    EXPECT_NE(player->decide(position, {.nodes = 300}, {}).move, at("g7"));
    if (player == &ai::kRandom) continue;
    EXPECT_THAT(summary(*player, position),
                AllOf(HasSubstr("only block"), HasSubstr("g7"), HasSubstr("forbidden")));
  }
}

TEST(Arithmetic, AddsUpToEveryScoreOfEveryAi) {
  std::mt19937 random(5);
  for (int round = 0; round < 28; ++round) {
    const Rule rule = all_rules()[round % all_rules().size()].rule;
    Position position =
        scatter(make_rule_set(rule, Size{9, 8}).value_or(kTicTacToe), random, 20, 20);
    position.turn = kSides[round % 2];
    if (outcome_of(position).is_over()) continue;
    const Voice say(position.rules);
    for (const ai::Player* player : ai::players_for(position.rules)) {
      const ai::Decision decision = player->decide(position, {.nodes = 300}, {});
      const explain::Subject subject{position, decision, say};
      ASSERT_EQ(explain::describe_steps(subject).size(), decision.steps.size());
      for (const ai::CellScore& cell : decision.cells) {
        int sum = 0;
        for (const auto& row : explain::arithmetic(subject, cell))
          sum += row.attack.value + row.defense.value;
        ASSERT_EQ(sum, cell.total()) << player->name << round;
      }
    }
  }
}

TEST(WhyNot, NamesTheRungThatCameFirst) {
  const Position position = play(kTicTacToe, "1 5 2 6").position();
  EXPECT_THAT(why_not(ai::kLadder, position, "4").verdict.text,
              AllOf(HasSubstr("Rung 1"), HasSubstr("only at rung 2")));
  EXPECT_THAT(why_not(ai::kLadder, position, "5").verdict.text, HasSubstr("taken"));
}

TEST(WhyNot, ComparesTermByTerm) {
  const Position position = set_up(usual(Rule::Freestyle), "h8 i8 j8", "a1 a15", Side::White);
  EXPECT_THAT(why_not(ai::kScorer, position, "k8").verdict.text, HasSubstr("ties"));
  int difference = 0;
  for (const auto& term : why_not(ai::kScorer, position, "i9").terms)
    difference += term.chosen.value - term.asked.value;
  EXPECT_EQ(difference, 5000 - 150);
}

TEST(FoulReasons, SayWhatSpoilsEachThree) {
  EXPECT_THAT(why_h8("g8 i8 h7 h9", "f8"),
              AllOf(HasSubstr("h8 is legal"), HasSubstr("blocked by White's f8")));
  EXPECT_THAT(why_h8("g8 i8 h7 h9 d8 l8"), HasSubstr("would give an overline"));
  EXPECT_THAT(why_h8("g8 i8 h7 h9 j5 j6 j7", "e8"),
              HasSubstr("j8 would make a straight four, but is itself forbidden: a double four"));
  EXPECT_THAT(why_h8("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4"),
              AllOf(HasSubstr("h8 is legal"), HasSubstr("g8 makes a five")));
  EXPECT_THAT(why_h8("f8 g8 j8 k8 h5 h6 h7"), HasSubstr("no four, as i8 would make an overline"));
}

TEST(FoulReasons, CarryTheImaginedStonesOfTheirLevel) {
  const auto root = explain::why_forbidden(
      set_up(usual(Rule::Renju), "h9 i8 i9 i11 k10 k11 l8 l10", ""), at("k8"), Voice());
  const explain::Reason& j10 = root.because.at(1).because.at(0).because.at(2).because.at(0);
  std::string ghosts;
  for (const explain::Ghost& ghost : j10.statement.highlight.ghosts)
    ghosts += name(ghost.point) + " ";
  EXPECT_EQ(ghosts, "k8 k9 j10 ");
}

TEST(Glossary, FindsTheLongestTermUnderThePointer) {
  EXPECT_EQ(explain::term_at("makes a straight four", 18)->term, "straight four");
  EXPECT_EQ(explain::term_at("Two fours.", 5)->term, "four");
  EXPECT_EQ(explain::term_at("fourteen", 1), nullptr);
}

}  // namespace
}  // namespace stonelens::test
