#include "support/language.hpp"

#include <gmock/gmock.h>

#include "ai/roster.hpp"
#include "coach/review_notes.hpp"
#include "protocol/search_engine.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view kLostByMoveFour = "1 5 9 3";

/// Returns the comment on the last move.
std::string annotate_by_review(Study& study) {
  const NodeId end = study.cursor();
  History history;
  Editor(study, history)
      .annotate(coach::annotations_of(coach::review(study, end, {}), explain::Voice(kTicTacToe)));
  return study.tree.notes(end).comment;
}

TEST(ReviewNotes, InEnglishAreKnownInAnotherLanguage) {
  Study study = study_of(kTicTacToe, kLostByMoveFour);
  const std::string english = annotate_by_review(study);
  EXPECT_EQ(english, "Proven: Move 4, White's c3, threw away a draw; a2, b3 or b1 held.");
  const PseudoLanguage other;
  EXPECT_EQ(annotate_by_review(study), english);
}

TEST(ReviewNotes, InAnotherLanguageAreKnownInEnglish) {
  Study study = study_of(kTicTacToe, kLostByMoveFour);
  std::optional<PseudoLanguage> other(std::in_place);
  const std::string foreign = annotate_by_review(study);
  EXPECT_THAT(foreign, testing::EndsWith(" [4?? a2]"));
  other.reset();
  EXPECT_EQ(annotate_by_review(study), foreign);
}

TEST(OtherLanguage, DescribesEveryGrade) {
  const PseudoLanguage other;
  coach::ReviewedMove reviewed = {
      .number = 7, .move = {Side::Black, at("h8")}, .better = {at("i9")}};
  for (int grade = 0; grade <= static_cast<int>(coach::Grade::Foul); ++grade) {
    reviewed.grade = static_cast<coach::Grade>(grade);
    const std::string text = coach::describe(reviewed, explain::Voice()).text;
    EXPECT_THAT(text, testing::HasSubstr("h8"));
    EXPECT_THAT(english_words(text), testing::IsSubsetOf({"Black", "VCF"})) << text;
  }
}

TEST(OtherLanguage, DescribesEveryAi) {
  const PseudoLanguage other;
  for (const ai::Player* player : ai::all_players()) {
    EXPECT_THAT(english_words(Message{player->summary}.text()), IsEmpty());
    EXPECT_THAT(english_words(Message{player->plays}.text()), IsEmpty());
    const auto recipe = ai::recipe_of(*player);
    if (!recipe) continue;
    const std::string_view summary = ai::make_player(*recipe).value()->summary;
    EXPECT_THAT(std::string(summary), testing::HasSubstr(": " + recipe->base + " with its own"));
    EXPECT_THAT(english_words(Message{summary}.text()), IsEmpty());
    for (const ai::Weight& weight : recipe->weights)
      EXPECT_THAT(english_words(Message{weight.title}.text()), IsEmpty());
  }
}

TEST(OtherLanguage, LeavesOnlyTheNameOfAnEngineThatFails) {
  const TempFolder folder;
  const auto mock =
      protocol::make_engine({STONELENS_MOCK_ENGINE, {(folder / "log").string(), "MOVE", "-1,-1"}});
  const auto failure = [&] { return mock->search(Position(RuleSet{}), {}, {}).error().message; };
  EXPECT_EQ(failure(), "the engine \"Mock\" passed, and the protocol has no pass");
  EXPECT_EQ(mock->last_fault().words, "passed, and the protocol has no pass");
  const PseudoLanguage other;
  EXPECT_THAT(english_words(failure()), ElementsAre("Mock"));
}

}  // namespace
}  // namespace stonelens::test
