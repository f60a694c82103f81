#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>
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

/// What is known about the side to move.
struct Outlook {
  bool is_lost = false;
  std::vector<Point> holding;
  std::vector<Point> unrefuted;  ///< Neither proven to hold nor to lose.
};

/// By the stones of each side.
using Outlooks = std::map<std::pair<std::vector<Point>, std::vector<Point>>, Outlook>;

/// Goes back from the end to the last move before which the loser was not lost. Where nothing can
/// be proven within the budget, it goes back past the winner's fours and forks only. The game
/// starts from the empty board and ends with the winner's move. `solved` carries perfect play's
/// verdicts from one game to the next.
Mistake find_mistake(const RuleSet& rules, std::span<const Move> moves, Side loser,
                     const solver::Budget& budget, Outlooks* solved = nullptr);

Position position_after(const RuleSet& rules, std::span<const Move> moves);

}  // namespace stonelens::coach
