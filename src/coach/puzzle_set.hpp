#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/puzzle.hpp"

namespace stonelens::coach {

/// A sharp puzzle can be solved with so many nodes for each move.
inline constexpr std::uint64_t kPuzzleNodes = 200'000;
inline constexpr int kMostRightMoves = 4;
/// For a win. They are the blocks of the opponent's threat, which lead to an open game.
inline constexpr int kMostUndecidedMoves = 3;

/// Fit for a class: it takes some thought, few first moves are right, and the others are refuted.
/// A win must be a race, since only then can the solver show that a slow move fails.
bool is_sharp(const Puzzle& puzzle);

/// Collects puzzles, and leaves out a position that it has under any symmetry.
class PuzzleSet {
 public:
  struct Selection {
    /// Takes only sharp puzzles, and of each kind one for each game.
    bool is_strict = false;
    std::optional<int> most_per_level;  ///< Of each kind.
  };

  explicit PuzzleSet(Selection selection) : selection_(selection) {}

  void add(std::vector<Puzzle> of_one_game);
  bool is_full(TaskKind kind) const;

  /// By kind, easiest first, with numbers in their titles.
  std::vector<Puzzle> finish() &&;

 private:
  bool has_room(TaskKind kind, int difficulty) const;
  bool has(const Puzzle& puzzle) const;

  Selection selection_;
  std::vector<Puzzle> puzzles_;
};

}  // namespace stonelens::coach
