#include "engine/chances.hpp"

#include <algorithm>
#include <cmath>

namespace stonelens::engine {

constinit const Calibration kCalibration = {
    .lead = 88, .lead_when_full = 5192, .scale = 211, .scale_when_full = 114};

Chances Calibration::operator()(int score, double filled) const {
  const double needed = lead + (lead_when_full * filled * filled);
  const auto wins = [&](int ahead) {
    return 1 / (1 + std::exp((needed - ahead) / (scale + (scale_when_full * filled))));
  };
  const double win = wins(score);
  return {win, 1 - win - wins(-score)};
}

std::optional<double> draw_rate_of(int score, const Board& board) {
  constexpr int kFittedSide = 15;
  if (std::min(board.size().width, board.size().height) < kFittedSide) return std::nullopt;
  const double area = board.size().area();
  return kCalibration(score, 1 - (board.count(Cell::Empty) / area)).draw;
}

}  // namespace stonelens::engine
