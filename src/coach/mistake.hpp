#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rules/position.hpp"
#include "solver/budget.hpp"

namespace stonelens::coach {

struct Mistake {
  std::size_t index = 0;
  std::vector<Point> better;  ///< As in `LostGame`.
  bool better_is_proven = false;
  bool lost_from_start = false;
};

/// Goes back from the end to the last move before which the loser was not lost. Where nothing can
/// be proven within the budget, it goes back past the winner's fours and forks only. The game
/// starts from the empty board and ends with the winner's move.
Mistake find_mistake(const RuleSet& rules, std::span<const Move> moves, Side loser,
                     const solver::Budget& budget);

Position position_after(const RuleSet& rules, std::span<const Move> moves);

}  // namespace stonelens::coach
