#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ai/score.hpp"
#include "ai/steps.hpp"

namespace stonelens::ai {

class SecondLook;

struct Limits {
  std::uint64_t seed = 1;
  /// The side of a coin that the user picked. It counts only if the coin has that side.
  std::optional<Point> coin;
  /// For `minimax` and `alphabeta`, as in `SearchSettings`.
  int depth = 0;
  bool orders_moves = false;
  bool uses_table = false;
  /// For `engine`, instead of its own number of nodes. The lower levels never exceed theirs.
  /// For `mcts`, its rounds, which the time can only cut short.
  std::optional<std::uint64_t> nodes;
  std::optional<std::chrono::milliseconds> time;

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// A move with everything that led to it. The code that chooses writes the steps, so the
/// explanation cannot drift from the choice.
struct Decision {
  std::optional<Point> move;  ///< Empty if no point is legal.
  Branch branch = Branch::Other;
  std::vector<Point> choices;    ///< Every move that a coin could give.
  std::vector<CellScore> cells;  ///< Every empty point, in the order of `Point`.
  std::vector<Step> steps;
  std::shared_ptr<const SecondLook> second_look;  ///< Only from the engine.
  bool resigns = false;                           ///< It then has no move.

  /// Null for a point with a stone.
  const CellScore* cell(Point point) const {
    const auto found = std::ranges::lower_bound(cells, point, {}, &CellScore::point);
    return found != cells.end() && found->point() == point ? &*found : nullptr;
  }

  /// The last step of this type, or null.
  template <class Kind>
  const Kind* last() const {
    const Kind* found = nullptr;
    for (const Step& step : steps) {
      if (const auto* match = std::get_if<Kind>(&step)) found = match;
    }
    return found;
  }
};

}  // namespace stonelens::ai
