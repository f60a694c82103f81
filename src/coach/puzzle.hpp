#pragma once

#include <array>
#include <vector>

#include "coach/exercise.hpp"
#include "study/study.hpp"

/// Puzzles out of games. A budget is for each question to the solver.
namespace stonelens::coach {

inline constexpr std::array kPuzzleKinds = {TaskKind::Win, TaskKind::Defense, TaskKind::Foul};

struct Puzzle {
  Study study;  ///< The moves up to the puzzle, whose page is on the last node.
  Exercise exercise;
  std::vector<Point> answers;  ///< As in `Solution`.
  int rating = 0;              ///< Finer than the page's difficulty, which follows from it.

  TaskKind kind() const { return exercise.task.kind; }
  const Page& page() const { return *study.tree.page(study.cursor()); }
};

/// Says why, if the position has no puzzle of this kind. It keeps the moves that led there.
Result<Puzzle> make_puzzle(const Study& game, NodeId node, TaskKind kind,
                           const solver::Budget& budget);

struct PuzzleSearch {
  std::vector<TaskKind> kinds = {kPuzzleKinds.begin(), kPuzzleKinds.end()};
  bool all_positions = false;  ///< Also the wins and defenses that the player did not miss.
};

/// From the main line, in its order: each forced win that was thrown away, each that was allowed
/// although it could be stopped, each foul, and each new forbidden point or look-alike of one.
std::vector<Puzzle> find_puzzles(const Study& game, const solver::Budget& budget,
                                 const PuzzleSearch& search = {});

}  // namespace stonelens::coach
