#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;

struct EngineThought {
  EngineThought(std::string_view black, std::string_view white,
                const ai::Player& player = ai::kEngine)
      : position(set_up(usual(Rule::Freestyle), black, white)),
        decision(player.decide(position, {.nodes = 2000}, {})) {}

  Position position;
  ai::Decision decision;
  explain::Voice say;
  explain::Subject subject{position, decision, say};
};

TEST(EngineWords, TheSummaryNamesTheStonesAndTheOutlook) {
  EXPECT_THAT(summarize(EngineThought("g8 h8 i8", "a1").subject).text,
              AllOf(HasSubstr("g8 h8 i8"), HasSubstr("wins in 3 moves")));
  EXPECT_THAT(summarize(EngineThought("f8 d6 d10", "g8 h8 i8 j8").subject).text,
              HasSubstr("k8 blocks White's four g8 h8 i8 j8, and has a win rate of"));
}

TEST(EngineWords, ADepthShowsItsLineAsGhostStones) {
  const EngineThought thought("g8 h8 i8", "a1");
  const auto steps = describe_steps(thought.subject);
  const auto depth = std::ranges::find_if(
      steps, [](const explain::Statement& step) { return step.text.starts_with("Depth"); });
  ASSERT_NE(depth, steps.end());
  EXPECT_EQ(depth->highlight.ghosts.size(), 3);
}

TEST(EngineWords, WhyNotShowsTheRefutation) {
  const explain::WhyNot answer = why_not(EngineThought("h7 h9", "g8 h8 i8").subject, at("a1"));
  EXPECT_THAT(answer.verdict.text, HasSubstr("a1 loses in 4 moves, by a1 "));
  EXPECT_EQ(answer.verdict.highlight.ghosts.size(), 4);
  EXPECT_THAT(why_not(EngineThought("h7", "g8", ai::kEngine2).subject, at("a1")).verdict.text,
              HasSubstr("did not notice a1"));
}

TEST(EngineWords, ACrossingNamesAndLightsItsLines) {
  const EngineThought thought("g8 i8 h7 h9", "a1");
  const auto rows = arithmetic(thought.subject, *thought.decision.cell(at("h8")));
  const auto crossings = std::ranges::find(rows, "crossings", &explain::ArithmeticRow::where);
  ASSERT_NE(crossings, rows.end());
  EXPECT_EQ(rows.front().attack.what, "open three");
  EXPECT_EQ(crossings->attack.what, "open three + open three");
  EXPECT_EQ(crossings->attack.highlight.lines.size(), 2);
}

TEST(EngineWords, ACrossingNamesAndLightsTheLinesThatAreHemmedIn) {
  const EngineThought thought("h8 i8", "h9 g10");
  const auto rows = arithmetic(thought.subject, *thought.decision.cell(at("g8")));
  const auto crossings = std::ranges::find(rows, "crossings", &explain::ArithmeticRow::where);
  ASSERT_NE(crossings, rows.end());
  EXPECT_EQ(crossings->attack.what, "open three + narrow one + blocked one");
  EXPECT_EQ(rows.at(1).attack.what, "narrow one");
  for (const char* point : {"g9", "g4", "c4"})
    EXPECT_TRUE(crossings->attack.highlight.touches(at(point))) << point;
  EXPECT_FALSE(crossings->attack.highlight.touches(at("g11")));
}

TEST(EngineWords, TheSumSaysWhenItLeavesOutAWin) {
  const auto says_so = Contains(Field(&explain::Statement::text, HasSubstr("are left out")));
  EXPECT_THAT(describe_steps(EngineThought("h7 h9", "g8 h8 i8").subject), says_so);
  EXPECT_THAT(describe_steps(EngineThought("h7", "g8").subject), testing::Not(says_so));
}

TEST(EngineWords, SurroundingsLightTheBlockAndTheStonesThatShapeIt) {
  const EngineThought thought("g8 i8 h7 h9", "a1");
  const auto rows = arithmetic(thought.subject, *thought.decision.cell(at("h8")));
  ASSERT_EQ(rows.back().where, "3x3 block");
  const auto& [what, value, lit] =
      rows.back().attack.value > 0 ? rows.back().attack : rows.back().defense;
  EXPECT_GT(value, 0);
  for (const char* point : {"g7", "i9", "g9", "h7"}) EXPECT_TRUE(lit.touches(at(point))) << point;
  EXPECT_EQ(lit.points.size(), 4);
  EXPECT_FALSE(lit.touches(at("a1")));
}

}  // namespace
}  // namespace stonelens::test
