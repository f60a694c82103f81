#pragma once

#include <optional>

#include "solver/meter.hpp"
#include "solver/perfect/bounds_table.hpp"
#include "solver/perfect/small_board.hpp"

namespace stonelens::solver::perfect {

/// Answers one question, from which values and lengths follow: can this side force a win within so
/// many of its own moves?
class WinSearch {
 public:
  WinSearch(const SmallBoard& board, Meter& meter, std::size_t memory)
      : board_(board), meter_(meter), table_(memory) {}

  /// Empty once the budget has ended. Nobody may have won yet in the state.
  std::optional<bool> can_win(const State& state, Side attacker, int moves = kMostEmptyPoints);

 private:
  /// What these two return means nothing once the budget has ended.
  bool wins(const State& state, Side attacker, int moves);
  bool wins_by_search(const State& state, Side attacker, int moves);

  int moves_that_fit(const State& state, Side attacker) const;
  Cells candidates(const State& state, Side attacker, const Survey& survey) const;

  const SmallBoard& board_;
  Meter& meter_;
  BoundsTable table_;
};

}  // namespace stonelens::solver::perfect
