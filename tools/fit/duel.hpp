#pragma once

#include <array>
#include <optional>
#include <span>

#include "fit/games.hpp"

/// One version of the engine against another, at a fixed number of nodes.
namespace stonelens::fit {

struct Duelist {
  engine::Engine* engine = nullptr;
  std::uint64_t nodes = 0;  ///< For each move.
};

/// Plays the opening with both colors. Returns the challenger's half points, from 0 to 4.
int play_pair(Rule rule, std::span<const Point> opening, Duelist challenger, Duelist holder);

/// Results by pairs, since the two games of an opening are not independent.
class Standing {
 public:
  void add(int half_points) { ++pairs_.at(static_cast<std::size_t>(half_points)); }

  int games() const { return 2 * pairs(); }
  double elo() const;
  /// Half the width of the 95% interval.
  double margin() const;
  /// The sequential test of "`gain` Elo better" against "no better", wrong one time in twenty
  /// either way. Empty while more games are needed.
  std::optional<bool> is_better(double gain) const;

 private:
  int pairs() const;
  double mean() const;
  double variance() const;

  std::array<int, 5> pairs_{};
};

}  // namespace stonelens::fit
