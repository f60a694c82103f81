#include <gmock/gmock.h>

#include "coach/puzzle_set.hpp"
#include "coach/self_play.hpp"
#include "coach/shipped.hpp"
#include "coach/tasks/best_reply.hpp"
#include "formats/formats.hpp"
#include "rules/symmetry.hpp"
#include "solver/proof_checker.hpp"
#include "study/editor.hpp"
#include "study/points.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using coach::Puzzle;
using solver::WinKind;
using testing::ElementsAre;
using testing::HasSubstr;

const solver::Budget kPuzzleBudget = {.nodes = coach::kPuzzleNodes};

Study game_of(Rule rule, std::string_view moves) {
  Study study{.header = {.rules = usual(rule)}};
  const Game game = play(study.header.rules, moves);
  NodeId node = NodeId::Root;
  for (const Move& move : game.moves()) node = study.tree.add(node, move);
  return study;
}

/// "win at 6": the kind, and the moves played before it.
std::vector<std::string> found_in(const Study& game, const coach::PuzzleSearch& search = {}) {
  std::vector<std::string> found;
  for (const Puzzle& puzzle : coach::find_puzzles(game, kPuzzleBudget, search)) {
    found.push_back(std::string(to_string(puzzle.kind())) + " at " +
                    std::to_string(count_moves(puzzle.study.tree)));
  }
  return found;
}

TEST(SlowFindPuzzles, TakesAnAllowedWinAndAMissedOne) {
  EXPECT_THAT(found_in(game_of(Rule::Freestyle, "h8 h7 i8 i7 j8 a1 a15")),
              ElementsAre("defense at 5", "win at 6"));
  EXPECT_THAT(found_in(game_of(Rule::TicTacToe, "5 2 8")), ElementsAre("defense at 1", "win at 2"));
}

TEST(SlowFindPuzzles, TakesAGoodMoveOnlyWhenAsked) {
  const Study game = game_of(Rule::Freestyle, "h8 g9 i8 i9 j8 g8");
  EXPECT_THAT(found_in(game), ElementsAre());
  EXPECT_THAT(found_in(game, {.all_positions = true}), testing::Contains("defense at 5"));
}

TEST(FindPuzzles, TakesAForbiddenPointOnce) {
  EXPECT_THAT(found_in(game_of(Rule::Renju, "g8 a1 i8 c1 h7 e1 h9 o1 a15 o3 c15 o5 h8"),
                       {{TaskKind::Foul}}),
              ElementsAre("foul at 8"));
}

TEST(MakePuzzle, KeepsNothingThatGivesTheAnswerAway) {
  Study game = game_of(Rule::Freestyle, "h8 g9 i8 i9 j8 h9 k8");
  const NodeId node = game.tree.parent(game.cursor());
  game.tree.edit_notes(node) = {"k8 wins", {{MarkKind::Triangle, at("k8")}}};
  game.header.info.set(InfoField::Result, "B+");
  const Puzzle puzzle = coach::make_puzzle(game, node, TaskKind::Win, kPuzzleBudget).value();
  const Study* study = &puzzle.study;
  const std::string saved = formats::save_format().write({&study, 1})->bytes;
  EXPECT_THAT(saved, HasSubstr("SLLEVEL[1]SLTASK[win]"));
  for (const char* secret : {"k8", "[kh]", "B+"}) EXPECT_THAT(saved, Not(HasSubstr(secret)));
}

Result<Puzzle> puzzle_at(const Position& position, TaskKind kind) {
  Study study{.header = {.rules = position.rules}};
  History history;
  Editor(study, history).set_position(position.board, position.turn);
  return coach::make_puzzle(study, study.cursor(), kind, kPuzzleBudget);
}

TEST(MakePuzzle, KeepsASetUpOrSaysWhyNot) {
  const Position position = set_up({}, "h8 i8 j8", "a1", Side::White);
  const Study study = puzzle_at(position, TaskKind::Defense).value().study;
  EXPECT_EQ(game_at(study, study.cursor()).position(), position);
  EXPECT_EQ(puzzle_at(position, TaskKind::Win).error().message, "White has no forced win here");
  EXPECT_FALSE(puzzle_at(position, TaskKind::AiMove));
}

TEST(SlowPuzzleSet, LeavesOutATurnedCopy) {
  Study game = game_of(Rule::Freestyle, "h8 h7 i8 i7 j8 a1 a15");
  coach::PuzzleSet set({});
  set.add(coach::find_puzzles(game, kPuzzleBudget));
  map_points(game.tree, [](Point point) { return kRotateLeft(point, {}); });
  set.add(coach::find_puzzles(game, kPuzzleBudget));
  const std::vector<Puzzle> puzzles = std::move(set).finish();
  ASSERT_EQ(puzzles.size(), 2U);
  EXPECT_EQ(puzzles.front().page().title, "Find the win 1");
}

TEST(SelfPlay, FollowsFromItsSeed) {
  const RuleSet renju = usual(Rule::Renju);
  EXPECT_EQ(main_line(coach::self_play(renju, 7).tree), main_line(coach::self_play(renju, 7).tree));
  EXPECT_NE(main_line(coach::self_play(renju, 7).tree), main_line(coach::self_play(renju, 8).tree));
}

std::vector<ShippedPage> shipped(TaskKind kind) {
  return shipped_pages("puzzles/" + std::string(to_string(kind)) + ".sgf");
}

void expect_proven_win(const Position& position) {
  const solver::WinSearch win = solver::find_win(position, WinKind::Vct, kPuzzleBudget);
  ASSERT_TRUE(win.proof);
  EXPECT_TRUE(is_sound(*win.proof, WinKind::Vct));
}

TEST(ShippedPuzzles, AreManyDistinctAndInOrder) {
  std::size_t count = 0;
  for (const TaskKind kind : coach::kPuzzleKinds) {
    std::vector<Board> seen;
    int difficulty = 1;
    for (const auto& [page, text, exercise] : shipped(kind)) {
      EXPECT_EQ(page.task.kind, kind);
      EXPECT_GE(page.difficulty, std::exchange(difficulty, page.difficulty)) << page.title;
      for (const Symmetry& symmetry : kSymmetries)
        EXPECT_EQ(std::ranges::count(seen, symmetry(exercise.position.board)), 0) << page.title;
      seen.push_back(exercise.position.board);
    }
    count += seen.size();
  }
  EXPECT_GE(count, 120U);
}

TEST(SlowShippedPuzzles, AreSharpAndCanBeSolved) {
  for (const TaskKind kind : coach::kPuzzleKinds) {
    for (const auto& [page, text, exercise] : shipped(kind)) {
      SCOPED_TRACE(page.title);
      const Puzzle puzzle = puzzle_at(exercise.position, kind).value();
      EXPECT_TRUE(is_sharp(puzzle));
      // It depends on the line that is found, which need not be the shortest.
      EXPECT_LE(puzzle.page().difficulty, page.difficulty + 1);
      EXPECT_EQ(follow_solution(exercise, kPuzzleBudget).outcome, coach::Feedback::Outcome::Solved);
    }
  }
}

TEST(SlowShippedPuzzles, HaveProofsThatThePlainCheckerAccepts) {
  for (const ShippedPage& puzzle : shipped(TaskKind::Win)) {
    SCOPED_TRACE(puzzle.page.title);
    expect_proven_win(puzzle.exercise.position);
  }
  for (const ShippedPage& puzzle : shipped(TaskKind::Defense)) {
    SCOPED_TRACE(puzzle.page.title);
    expect_proven_win(puzzle.exercise.position.after(std::nullopt));
  }
}

}  // namespace
}  // namespace stonelens::test
