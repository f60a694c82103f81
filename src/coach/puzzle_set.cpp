#include "coach/puzzle_set.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "base/translation.hpp"
#include "coach/tasks/best_reply.hpp"
#include "rules/identity.hpp"

namespace stonelens::coach {
namespace {

using Judged = Feedback::Outcome;

/// The opponent would win after a pass, and not simply by completing a line.
bool is_under_threat(const Position& position) {
  constexpr std::uint64_t kShare = 50;
  SolverBudget budget({.nodes = kPuzzleNodes / kShare});
  return win_in(position.after(std::nullopt), budget).line.size() > 1;
}

bool has_few_right_moves(const Puzzle& puzzle, const solver::Budget& budget) {
  std::vector<Point> points = puzzle.exercise.position.board.find(Cell::Empty);
  // Rival answers and hard cases lie near the answer, so a bad puzzle fails early.
  const Point answer = puzzle.answers.front();
  std::ranges::stable_sort(points, {}, [&](Point point) { return steps_between(point, answer); });
  int right = 0;
  int may_be_undecided = puzzle.kind() == TaskKind::Win ? kMostUndecidedMoves : 0;
  return std::ranges::all_of(points, [&](Point point) {
    const Judged grade = judge(puzzle.exercise, {}, point, budget).outcome;
    const bool is_delay = grade == Judged::GoOn && puzzle.kind() == TaskKind::Defense;
    if (grade == Judged::Unknown) return may_be_undecided-- > 0;
    return grade == Judged::Wrong || is_delay || ++right <= kMostRightMoves;
  });
}

bool hints_lead_to_the_end(const Exercise& exercise, const solver::Budget& budget) {
  Feedback feedback{Judged::GoOn};
  while (feedback.outcome == Judged::GoOn) {
    const std::vector<Point> right = solution(exercise, feedback.played, budget).right;
    if (right.empty()) return false;
    feedback = judge(exercise, feedback.played, right.front(), budget);
  }
  return feedback.outcome == Judged::Solved;
}

/// A defense seems harder than it is while some of its answers are unproven.
void rate_again(Puzzle& puzzle) {
  if (puzzle.kind() != TaskKind::Defense) return;
  auto again =
      make_puzzle(puzzle.study, puzzle.study.cursor(), puzzle.kind(), {.nodes = kPuzzleNodes});
  if (again) puzzle = *std::move(again);
}

}  // namespace

bool is_sharp(const Puzzle& puzzle) {
  constexpr int kLeastWinRating = 3;
  const solver::Budget budget{.nodes = kPuzzleNodes};
  if (std::ssize(puzzle.answers) > kMostRightMoves) return false;
  if (puzzle.kind() == TaskKind::Foul) return true;
  if (puzzle.kind() == TaskKind::Win && puzzle.rating < kLeastWinRating) return false;
  return is_under_threat(puzzle.exercise.position) && has_few_right_moves(puzzle, budget) &&
         hints_lead_to_the_end(puzzle.exercise, budget);
}

void PuzzleSet::add(std::vector<Puzzle> of_one_game) {
  // Hard puzzles are the rare ones, so they get the first chance.
  std::ranges::stable_sort(of_one_game, std::greater{}, &Puzzle::rating);
  std::set<TaskKind> taken;
  for (Puzzle& puzzle : of_one_game) {
    if (!has_room(puzzle.kind(), puzzle.page().difficulty) || has(puzzle)) continue;
    if (selection_.is_strict) {
      if (taken.contains(puzzle.kind()) || !is_sharp(puzzle)) continue;
      rate_again(puzzle);
      if (!has_room(puzzle.kind(), puzzle.page().difficulty)) continue;
    }
    taken.insert(puzzle.kind());
    puzzles_.push_back(std::move(puzzle));
  }
}

bool PuzzleSet::is_full(TaskKind kind) const {
  for (int difficulty = 1; difficulty <= kHardest; ++difficulty) {
    if (has_room(kind, difficulty)) return false;
  }
  return true;
}

bool PuzzleSet::has_room(TaskKind kind, int difficulty) const {
  const auto is_alike = [&](const Puzzle& puzzle) {
    return puzzle.kind() == kind && puzzle.page().difficulty == difficulty;
  };
  return !selection_.most_per_level ||
         std::ranges::count_if(puzzles_, is_alike) < *selection_.most_per_level;
}

bool PuzzleSet::has(const Puzzle& puzzle) const {
  const PositionKey key = identity_of(puzzle.exercise.position).key;
  return std::ranges::any_of(puzzles_, [&](const Puzzle& known) {
    return known.kind() == puzzle.kind() && identity_of(known.exercise.position).key == key;
  });
}

std::vector<Puzzle> PuzzleSet::finish() && {
  std::ranges::stable_sort(puzzles_, {}, [](const Puzzle& puzzle) {
    const Board& board = puzzle.exercise.position.board;
    return std::tuple(puzzle.kind(), puzzle.rating, board.size().area() - board.count(Cell::Empty));
  });
  std::map<TaskKind, int> numbers;
  for (Puzzle& puzzle : puzzles_) {
    Page page = puzzle.page();
    page.title =
        tr("{title} {number}", "title"_a = page.title, "number"_a = ++numbers[puzzle.kind()]);
    puzzle.study.tree.set_page(puzzle.study.cursor(), std::move(page));
  }
  return std::move(puzzles_);
}

}  // namespace stonelens::coach
