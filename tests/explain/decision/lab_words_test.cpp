#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "explain/decision/change_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "explain/search/trace_words.hpp"
#include "rules/notation.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using explain::Subject;
using explain::Voice;
using testing::AllOf;
using testing::HasSubstr;

constexpr auto kMarks = explain::Dialect::XStarts;

/// The player is gone by the time that the decision is read.
ai::Decision decide_by(const std::string& lines, const Position& position) {
  const auto player = ai::parse_recipe("stonelens-ai 1\n" + lines).and_then(ai::make_player);
  return player.value()->decide(position, {}, {});
}

TEST(TraceWords, ShowTheInequalityOfACutOff) {
  const auto trace = ai::trace_search(play(kTicTacToe, "1 2 3 5 8").position(), {.prunes = true});
  const Voice say(kTicTacToe, kMarks);
  EXPECT_EQ(describe_event(trace, 0, say).text,
            "Start: O (max) is to move, with α = −∞ and β = ∞.");
  EXPECT_THAT(describe_event(trace, *trace.next_cutoff(0), say).text,
              AllOf(HasSubstr("α = 7 ≥ β = 0, so X (min)"), HasSubstr("never read")));
  EXPECT_EQ(explain::value_text({-999'996, ai::Bound::AtMost}, {}), "≤ loss 4");
  EXPECT_EQ(explain::with_commas(1'000'046), "1,000,046");
}

TEST(MinimaxWords, TellABoundFromATie) {
  const Position position = play(kTicTacToe, "5").position();
  const Voice say(kTicTacToe, kMarks);
  const auto verdict = [&](const ai::Player& player) {
    return why_not(Subject{position, player.decide(position, {}, {}), say}, numbered_cell(3))
        .verdict.text;
  };
  EXPECT_THAT(verdict(ai::kMinimax), HasSubstr("3 ties with 1 at 0"));
  EXPECT_THAT(verdict(ai::kAlphaBeta), HasSubstr("≤ 0"));
}

TEST(CustomWords, FollowTheOrderOfTheRungs) {
  const Position position = play(kTicTacToe, "1 4 2").position();
  const Voice say(kTicTacToe, kMarks);
  const auto decision = decide_by("base ladder\ncenter on\nblock on\nwin on", position);
  const Subject subject{position, decision, say};
  EXPECT_THAT(summarize(subject).text, testing::Not(HasSubstr("urgent")));
  EXPECT_THAT(why_not(subject, numbered_cell(3)).verdict.text,
              AllOf(HasSubstr("Rung 1 (take the center)"), HasSubstr("rung 2 (block a line)")));
}

TEST(CustomWords, SayThatEveryRungIsOff) {
  const Position position = play(kTicTacToe, "1").position();
  const auto decision = decide_by(
      "base ladder\nwin off\nblock off\nfirst off\ncenter off\nspecial off\ncorner off\nfiller off",
      position);
  EXPECT_EQ(summarize(Subject{position, decision, Voice(kTicTacToe, kMarks)}).text,
            "Every rung is switched off, so O takes the first empty cell, 2.");
}

TEST(CustomWords, QuoteTheWeightsAndWhatTheyChange) {
  const Position position = set_up(usual(Rule::Freestyle), "c3 d3", "h8 i8");
  const Voice say(position.rules);
  const auto usual_one = ai::kScorer.decide(position, {}, {});
  const auto timid = decide_by("base scorer\nopen-three 1000 8000", position);
  const Subject subject{position, timid, say};
  EXPECT_THAT(
      describe_steps(subject),
      testing::Contains(testing::Field(&explain::Statement::text, HasSubstr("8000 reaches 5000"))));
  const explain::Statement change = describe_change(usual_one, subject);
  EXPECT_THAT(change.text, AllOf(HasSubstr("from b3 to g8"), HasSubstr("from attack to defend"),
                                 HasSubstr("2 points")));
  EXPECT_TRUE(change.highlight.touches(at("j8")));
  EXPECT_EQ(describe_change(timid, subject).text, "Nothing changes in this position.");
}

}  // namespace
}  // namespace stonelens::test
