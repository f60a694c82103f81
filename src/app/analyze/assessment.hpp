#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "app/analyze/analyze.hpp"

namespace stonelens::app {

/// A move with the one verdict that all the searches give it. A proof overrides an estimate.
struct Candidate {
  enum class Defense : std::uint8_t { None, Holds, Delays, Unsettled };

  Point move;
  /// For the mover.
  std::optional<solver::Worth> proven;
  /// The engine's line, if it has one and nothing is proven.
  std::shared_ptr<const engine::Line> estimate;
  /// What it does against a proven threat.
  Defense defense = Defense::None;
  /// It starts with the move.
  std::vector<Move> line;

  /// The mover's share of the point.
  std::optional<double> rate() const;
  /// How far that is from one half.
  double imbalance() const { return std::abs(rate().value_or(0) - 0.5); }
  bool is_proven(solver::Value value) const { return proven && proven->value == value; }
};

/// All that is known of the position shown.
struct Assessment {
  /// Best first, or with `seeks_balance` the most even.
  std::vector<Candidate> candidates;
  /// The other moves, of which there may be hundreds.
  std::vector<Point> refuted;
  std::vector<Point> unsettled;
  /// Black's share of the point.
  std::optional<double> black_rate;
  bool is_proven = false;
  bool seeks_balance = false;
};

/// Empty outside Analyze.
Assessment assess(const Analyze& analyze, const OpenStudy& open);

}  // namespace stonelens::app
