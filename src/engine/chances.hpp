#pragma once

#include <optional>

#include "rules/board.hpp"

namespace stonelens::engine {

/// How games end for a side to move that has some score.
struct Chances {
  double win = 0;
  double draw = 0;

  double loss() const { return 1 - win - draw; }
  /// A draw counts as half a win.
  double win_rate() const { return win + (draw / 2); }
};

/// Two logistic curves, for a win and for a loss. `stonelens-fit calibrate` fits them to results.
struct Calibration {
  /// The lead at which half of the games are won, on an empty board and more for a full one.
  double lead = 0;
  double lead_when_full = 0;
  /// The lead that multiplies the odds of a win by e, likewise.
  double scale = 200;
  double scale_when_full = 0;

  /// `filled` is the share of the points that have a stone.
  Chances operator()(int score, double filled) const;
};

/// For the scores of the engine at full strength.
extern const Calibration kCalibration;

/// Empty on a board smaller than those it was fitted on, where far more games are drawn.
std::optional<double> draw_rate_of(int score, const Board& board);

}  // namespace stonelens::engine
