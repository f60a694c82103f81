#pragma once

#include <cstdint>
#include <vector>

#include "coach/tasks/solver_budget.hpp"

namespace stonelens::coach {

inline std::vector<Move> starting_with(const Move& move, std::vector<Move> line) {
  line.insert(line.begin(), move);
  return line;
}

/// The best that the side to move can do against an attack. On a small board that is perfect play.
/// On a large one, to hold is to leave the opponent no win by threats.
struct BestReply {
  enum class Kind : std::uint8_t { Wins, Holds, Loses, Unknown };

  Kind kind = Kind::Unknown;
  /// Its win; a move that holds, if one is needed; or the most stubborn reply and how that loses.
  std::vector<Move> line;
};

/// It stops at the first proof, and so is much cheaper than a list of all defenses.
BestReply best_reply(const Position& position, SolverBudget& budget);

/// A win of the side to move, by whichever solver suits the board.
struct Win {
  solver::Verdict verdict = solver::Verdict::OutOfBudget;
  std::vector<Move> line;
  std::vector<Point> starts;  ///< That of the line first.
  bool needs_threes = false;  ///< No win by fours alone was found.
};

Win win_in(const Position& position, SolverBudget& budget);

}  // namespace stonelens::coach
