#pragma once

#include "coach/exercise.hpp"
#include "coach/tasks/solver_budget.hpp"

/// One handler for each kind of task. `exercise.cpp` does what they have in common.
namespace stonelens::coach {

struct Attempt {
  const Exercise& exercise;
  Position position;   ///< After the moves played so far.
  SolverBudget purse;  ///< The former name of `budget()`.

  SolverBudget& budget() { return purse; }
  const SolverBudget& budget() const { return purse; }
  const explain::Voice& say() const { return exercise.say; }
};

/// A solution with at least one point or a word, and the first hint toward it.
struct AnswerKey {
  Solution solution;
  explain::Statement idea;
  explain::Statement narrower;  ///< The second hint toward a word.
};

struct TaskHandler {
  std::string (*question)(const Exercise& exercise);
  /// What can be told without a search. The two below may rely on it.
  Result<void> (*fits)(const Attempt& attempt);
  Result<AnswerKey> (*solve)(Attempt& attempt);
  /// The guess is of the right type and on the board. `played` gets only the new moves.
  Feedback (*judge)(Attempt& attempt, const Guess& guess);
  /// The guess is a move, so a taken or forbidden point never gets this far.
  bool takes_a_move = true;
};

extern const TaskHandler kPointsHandler;
extern const TaskHandler kFoulHandler;
extern const TaskHandler kAiMoveHandler;
extern const TaskHandler kBranchHandler;
extern const TaskHandler kCutoffHandler;
extern const TaskHandler kBestMoveHandler;
extern const TaskHandler kWinHandler;
extern const TaskHandler kDefenseHandler;
extern const TaskHandler kGoodMoveHandler;
extern const TaskHandler kNumberHandler;
extern const TaskHandler kChoiceHandler;

/// The `question` of a handler whose words need only the side to move.
template <auto Words>
std::string ask_mover(const Exercise& exercise) {
  return Words(exercise.position.turn, exercise.say);
}

/// Right or wrong, with no move played.
inline Feedback verdict(bool is_right, explain::Statement reason) {
  return {is_right ? Feedback::Outcome::Solved : Feedback::Outcome::Wrong, std::move(reason)};
}

/// For a guess that cannot be judged.
Feedback no_verdict(const Problem& problem);

}  // namespace stonelens::coach
