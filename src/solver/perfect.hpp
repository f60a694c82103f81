#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"
#include "solver/budget.hpp"

/// Perfect play on small boards. Black makes no foul, and passes only with no legal point left.
namespace stonelens::solver {

inline constexpr int kMostEmptyPoints = 25;

/// For the side to move in the position asked about.
enum class Value : std::uint8_t { Loss, Draw, Win };

/// "loss", "draw" or "win"
std::string_view to_string(Value value);

struct Worth {
  Value value = Value::Draw;
  /// To the end of a won or lost game, counting the move itself; the winner hurries and the loser
  /// delays. Empty for a draw, or if the budget ended before the length was known.
  std::optional<int> plies;

  friend bool operator==(const Worth&, const Worth&) = default;
};

/// Of a finished game, for the side that would move next.
Worth worth_of_ending(Status status, Side turn);

struct CellWorth {
  Point point;
  std::optional<Worth> worth;  ///< Empty if it was not solved within the budget.
};

struct PerfectPlay {
  std::optional<Worth> worth;
  std::vector<CellWorth> cells;  ///< Every legal point, in the order of `Point`.
  std::vector<Move> line;        ///< Best play to the end. Empty if the budget ended first.
  Effort effort;
  bool out_of_budget = false;  ///< Something above is missing.

  /// Empty for a point that is taken, forbidden or not solved.
  std::optional<Worth> worth_of(Point point) const;
  /// The points that are proven to have this value.
  std::vector<Point> points_with(Value value) const;
};

/// Refuses a position with too many empty points, by saying what would work.
Result<void> can_solve_perfectly(const Position& position);

/// Finds the position's value first, then its length and line, then the cells, which are the parts
/// of its progress. A finished game has its result in 0 plies; a refused position stays unknown.
PerfectPlay solve_perfectly(const Position& position, const Budget& budget);

}  // namespace stonelens::solver
