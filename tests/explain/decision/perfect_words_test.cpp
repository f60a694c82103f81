#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "rules/notation.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Asked {
  Asked(const ai::Player& player, std::string_view moves, const std::stop_token& stop = {})
      : position(play(kTicTacToe, moves).position()), decision(player.decide(position, {}, stop)) {}

  explain::Subject subject() const { return {position, decision, say}; }
  std::string summary() const { return explain::summarize(subject()).text; }
  std::string why_not(int cell) const {
    return explain::why_not(subject(), numbered_cell(cell)).verdict.text;
  }
  std::string steps() const {
    std::string text;
    for (const explain::Statement& step : explain::describe_steps(subject())) text += step.text;
    return text;
  }

  Position position;
  ai::Decision decision;
  explain::Voice say{kTicTacToe, explain::Dialect::XStarts};
};

TEST(PerfectWords, GiveTheResultAndItsLength) {
  EXPECT_EQ(Asked(ai::kPerfect, "1").summary(),
            "O plays 5, which draws, and every other move loses.");
  EXPECT_EQ(Asked(ai::kPerfect, "1 4 2 5").summary(), "X plays 3, which wins at once.");
  EXPECT_THAT(Asked(ai::kPerfect, "5 2").steps(), HasSubstr("X wins in 5 moves"));
}

TEST(PerfectWords, CompareACellWithTheMove) {
  EXPECT_EQ(Asked(ai::kPerfect, "1").why_not(2), "2 loses in 6 moves, while 5 draws.");
  EXPECT_THAT(Asked(ai::kPerfect, "").why_not(1), HasSubstr("1 draws, just like 5"));
}

TEST(PerfectWords, ClaimNothingAfterAStop) {
  const std::stop_source source;
  source.request_stop();
  const Asked asked(ai::kPerfect, "5 2", source.get_token());
  EXPECT_THAT(asked.summary() + asked.steps() + asked.why_not(9),
              AllOf(HasSubstr("not solved"), Not(HasSubstr("draw")), Not(HasSubstr("wins")),
                    Not(HasSubstr("loses"))));
}

TEST(ForkWords, NameTheLinesAndKeepTheRungNumbers) {
  const Asked fork(ai::kFixedLadder, "5 2 1 9");
  EXPECT_EQ(fork.summary(), "X plays 4 and forks: it threatens 4-5-6 and 1-4-7 at once.");
  EXPECT_THAT(fork.why_not(7), AllOf(HasSubstr("Rung 2a"), HasSubstr("rung 6")));
  EXPECT_EQ(Asked(ai::kFixedLadder, "1 5 6").summary(), "O plays 3 to keep X from a fork on 3.");
}

}  // namespace
}  // namespace stonelens::test
