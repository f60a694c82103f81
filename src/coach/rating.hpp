#pragma once

#include <array>
#include <optional>

namespace stonelens::coach {

/// How many pairs of games gave the first player 0, 0.5, 1, 1.5 and 2 points. The two games of an
/// opening are far from independent, so the pair is the unit of all statistics.
using PairCounts = std::array<int, 5>;

/// The first player's lead, with its 95% interval.
struct Rating {
  double score = 0.5;  ///< From 0 to 1.
  /// Finite even for a clean sweep, which is rated as if one game had been half a draw.
  double elo = 0;
  /// Empty where the games set no bound.
  std::optional<double> elo_low;
  std::optional<double> elo_high;
};

Rating rating_of(const PairCounts& pairs);

/// A sequential probability ratio test of two leads, wrong one time in twenty either way.
struct Sprt {
  /// The logarithm of 0.95 / 0.05. The test ends when the evidence is as far from zero as this.
  static constexpr double kBound = 2.944;

  double elo0 = 0;
  double elo1 = 5;

  /// The log-likelihood ratio: positive in favor of `elo1`.
  double evidence(const PairCounts& pairs) const;
};

}  // namespace stonelens::coach
