#include "coach/review.hpp"

#include <gmock/gmock.h>

#include "coach/review_notes.hpp"
#include "engine/engine.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;

coach::Review reviewed(const Study& study, coach::ReviewOptions options = {.nodes = 4'000}) {
  return coach::review(study, study.tree.line_end(NodeId::Root), options);
}

std::vector<std::string> review_texts(const coach::Review& review) {
  std::vector<std::string> texts;
  texts.reserve(review.moves.size());
  for (const auto& move : review.moves)
    texts.push_back(coach::describe(move, explain::Voice()).text);
  return texts;
}

TEST(Review, ProvesAnAllowedWinAndAMissedOne) {
  const Study study = study_of(usual(Rule::Freestyle), "h8 h7 i8 i7 j8 a1 a15 o15");
  const coach::Review review = reviewed(study, {.nodes = 10'000});
  ASSERT_EQ(review.moves.size(), 8U);
  const coach::ReviewedMove& allowed = review.moves[5];
  EXPECT_EQ(allowed.grade, coach::Grade::AllowedWin);
  EXPECT_THAT(allowed.better, testing::IsSubsetOf({at("g8"), at("k8")}));
  EXPECT_EQ(allowed.black_rate, 1);
  EXPECT_TRUE(allowed.rate_is_proven);
  Game game = play(study.header.rules, "h8 h7 i8 i7 j8");
  for (const Move& move : allowed.refutation) game.play(move);
  EXPECT_EQ(game.outcome().status, Status::BlackWins);
}

TEST(Review, BlamesASideThatWasFarBehindAlready) {
  const coach::Review review = reviewed(study_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1 k8"));
  EXPECT_TRUE(review.moves.at(1).is_turning_point());
  EXPECT_EQ(review.decisive(), &review.moves[1]);
}

TEST(Review, NamesTheLengthOfAMissedWin) {
  Study study = study_of(usual(Rule::Freestyle), "h8 h7 i8 i7 j8 j7 a1");
  const coach::ReviewedMove missed = reviewed(study).moves.back();
  EXPECT_EQ(missed.grade, coach::Grade::MissedWin);
  EXPECT_THAT(coach::describe(missed, explain::Voice()).text,
              testing::HasSubstr("Move 7, Black's a1, missed a win in 3"));
  EXPECT_EQ(missed.black_rate, 0);
}

TEST(Review, UsesPerfectPlayOnSmallBoards) {
  const coach::Review review = reviewed(study_of(kTicTacToe, "1 5 9 3 7 4 8"));
  std::vector<coach::Grade> grades;
  for (const auto& move : review.moves) {
    grades.push_back(move.grade);
    EXPECT_TRUE(move.rate_is_proven);
  }
  using enum coach::Grade;
  EXPECT_THAT(grades, ElementsAre(Fine, Fine, Fine, ThrewAwayDraw, Fine, Fine, Fine));
  EXPECT_EQ(review.moves[3].better.size(), 4U);
}

TEST(Review, TellsAFoulFromAForcedOneAndEndsWithTheGame) {
  const coach::Review chosen =
      reviewed(study_of(usual(Rule::Renju), "g8 a1 i8 a3 h7 a5 h9 a7 h8 o1"), {.nodes = 500});
  ASSERT_EQ(chosen.moves.size(), 9U);
  EXPECT_EQ(chosen.moves.back().grade, coach::Grade::Foul);
  const coach::Review forced =
      reviewed(study_of(usual(Rule::Renju), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1 g7"), {.nodes = 500});
  EXPECT_EQ(forced.moves.back().grade, coach::Grade::Lost);
}

TEST(Review, NeverBlamesAMoveThatALongerSearchWouldPlay) {
  constexpr std::uint64_t kNodes = 600;
  const Study study = study_of(usual(Rule::Renju), "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 c3 k7 g6 m2");
  int blamed = 0;
  for (const coach::ReviewedMove& move : reviewed(study, {.nodes = kNodes}).moves) {
    if (!move.is_turning_point() || move.is_proven()) continue;
    ++blamed;
    engine::Engine engine({.memory = std::size_t{16} << 20U});
    const Position before = game_at(study, study.tree.parent(move.node)).position();
    const Point best = engine.search(before, {.nodes = 5 * kNodes}, {}).lines.front().moves.front();
    EXPECT_NE(move.move.point, best);
    EXPECT_THAT(move.better, ElementsAre(best));
  }
  EXPECT_GT(blamed, 0);
}

TEST(Review, LeavesRenjusFirstThreeMovesUngradedAndShowsWhatItHasSoFar) {
  std::vector<std::size_t> shown;
  const auto show = [&](const coach::Review& part) { shown.push_back(part.moves.size()); };
  for (const Rule rule : {Rule::Renju, Rule::Freestyle}) {
    const auto review =
        reviewed(study_of(usual(rule), "h8 a1 o15 h9 i9 g7"), {.nodes = 500, .show = show});
    for (const coach::ReviewedMove& move : review.moves)
      EXPECT_EQ(move.grade == coach::Grade::Opening, rule == Rule::Renju && move.number <= 3);
  }
  EXPECT_EQ(shown.at(0), 4U);
}

TEST(Review, DoesNotGradeTheProcedureThatAGameRecords) {
  Study study = study_of(usual(Rule::Standard), "h8 a1 o15 h9 i9 g7");
  study.header.info.set(InfoField::RuleName, "Swap2");
  for (const auto& [swaps, fixed] : {std::pair("", 3), {"+R", 5}}) {
    study.header.info.set(InfoField::Swaps, swaps);
    for (const coach::ReviewedMove& move : reviewed(study, {.nodes = 500}).moves)
      EXPECT_EQ(move.grade == coach::Grade::Opening, move.number <= fixed);
  }
}

TEST(SlowReview, ProvesTheMoveThatDecidedAGameBetweenPeople) {
  const Study study =
      study_of(usual(Rule::Renju),
               "h8 i7 j10 g7 h7 h6 j8 f8 i5 g6 g8 e9 d10 f6 i6 f9 f7 e6 d6 e7 e8 c9 d9 d8 g5 b10");
  const coach::Review review = reviewed(study, {.threads = 2});
  ASSERT_NE(review.decisive(), nullptr);
  EXPECT_EQ(review.decisive()->number, 11);
  EXPECT_EQ(review.decisive()->grade, coach::Grade::AllowedWin);
  EXPECT_THAT(review.decisive()->better, ElementsAre(at("j7")));
}

// The position after f10 looks even to a second look, but Black still wins.
TEST(SlowReview, DropsABlameWhoseRefutationComesToNothing) {
  const Study study =
      study_of(usual(Rule::Renju), "h8 h9 h10 i9 g9 i7 f8 i11 i8 g8 f10 i10 f7 f9 e7 d6");
  EXPECT_EQ(reviewed(study, {.threads = 2}).moves.at(10).grade, coach::Grade::Fine);
}

TEST(Review, NamesNoDecisiveMoveThatLeftTheGameOpen) {
  coach::Review review{.moves = {{.move = {Side::Black}, .grade = coach::Grade::Mistake},
                                 {.move = {Side::White}, .black_rate = 0}}};
  review.moves.front().black_rate = 0.48;
  EXPECT_EQ(review.decisive(), nullptr);
  review.moves.front().black_rate = 0.2;
  EXPECT_EQ(review.decisive(), &review.moves.front());
}

TEST(SlowReview, LeavesNoGapInAProvenWinAndHandsOnItsProofs) {
  const Study study =
      study_of(usual(Rule::Renju), "h8 i7 j10 g7 h7 h6 j8 f8 i5 g6 g8 e9 d10 f6 i6 f9 f7 e6 d6");
  const coach::Review review = reviewed(study, {.nodes = coach::kReviewNodes.front()});
  EXPECT_THAT(coach::summary_of(review), testing::EndsWith("proven from move 11 on."));
  const Position allowed = game_at(study, review.moves.at(10).node).position();
  EXPECT_TRUE(std::ranges::any_of(review.proofs, [&](const solver::ProofTable& table) {
    return solver::known_win(allowed, table).proof.has_value();
  }));
}

TEST(Review, IsTheSameOnAnyNumberOfThreads) {
  const Study study = study_of(usual(Rule::Renju), "h8 i9 j10 h6 h7 k9 i7 j9 pass g7");
  EXPECT_EQ(review_texts(reviewed(study, {.nodes = 1'000})),
            review_texts(reviewed(study, {.nodes = 1'000, .threads = 3})));
}

TEST(Review, KeepsNothingHalfDoneAfterAStop) {
  const std::stop_source source;
  source.request_stop();
  const coach::Review review =
      reviewed(study_of(usual(Rule::Renju), "h8 i9 j10"), {.stop = source.get_token()});
  EXPECT_TRUE(review.stopped);
  EXPECT_TRUE(review.moves.empty());
  EXPECT_THAT(coach::headline_of(review, explain::Voice()), testing::HasSubstr("was stopped"));
}

TEST(Review, SaysThatAGameWasLostInTheUngradedOpening) {
  using enum coach::Grade;
  const auto headline = [](double after_opening, double at_end) {
    return coach::headline_of(
        {.moves = {{.number = 4, .grade = Opening, .black_rate = 0.9},
                   {.number = 5, .grade = Opening, .black_rate = after_opening},
                   {.number = 6, .black_rate = at_end}}},
        explain::Voice());
  };
  EXPECT_THAT(headline(0.03, 0), testing::HasSubstr("left Black at 3% after move 5"));
  EXPECT_THAT(headline(0.9, 1), testing::HasSubstr("left White at 10% after move 5"));
  EXPECT_EQ(headline(0.03, 0.6), "No turning point was found in 3 moves.");
  EXPECT_EQ(headline(0.4, 0), "No turning point was found in 3 moves.");
}

TEST(Review, AnnotatesOnceAndLeavesTheGameAsItWas) {
  Study study = study_of(kTicTacToe, "1 5 9 3");
  const Study before = study;
  const auto notes = coach::annotations_of(reviewed(study), explain::Voice(kTicTacToe));
  History history;
  Editor(study, history).annotate(notes);
  const Study once = study;
  Editor(study, history).annotate(notes);
  EXPECT_TRUE(study.tree == once.tree);
  EXPECT_EQ(main_line(study.tree), main_line(before.tree));
  EXPECT_EQ(count_moves(study.tree), 5U);
  EXPECT_THAT(study.tree.notes(study.cursor()).comment, testing::StartsWith("Proven: Move 4"));
  history.undo(study);
  EXPECT_TRUE(study.tree == before.tree);
}

TEST(Review, OnlyATurningPointGivesAPage) {
  const Page page = coach::page_before({.number = 7, .grade = coach::Grade::AllowedWin}).value();
  EXPECT_EQ(page.title, "Before move 7");
  EXPECT_EQ(page.task.kind, TaskKind::Defense);
  EXPECT_THAT(coach::page_before({.grade = coach::Grade::Blunder, .better = {at("h8")}})
                  .value()
                  .task.answers,
              ElementsAre(at("h8")));
  EXPECT_FALSE(coach::page_before({.grade = coach::Grade::Lost}));
  const std::vector<Move> win = play(usual(Rule::Freestyle), "h8 i9 j10").moves();
  EXPECT_EQ(
      coach::page_before({.grade = coach::Grade::MissedWin, .better_line = win})->task.if_right,
      "The review's line: h8 i9 j10.");
}

}  // namespace
}  // namespace stonelens::test
