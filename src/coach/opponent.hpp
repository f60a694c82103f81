#pragma once

#include <chrono>
#include <optional>

#include "ai/player.hpp"
#include "base/yield.hpp"
#include "solver/meter.hpp"

namespace stonelens::coach {

/// The AI under audit, with one color. Each of its decisions costs a node.
struct Opponent {
  const ai::Player& player;
  Side side;
  solver::Meter& meter;
  std::stop_token stop;

  /// Empty once the budget has ended. A decision that a stop cut short is not the AI's own.
  std::optional<ai::Decision> decide(const Position& position) const {
    if (!meter.spend()) return std::nullopt;
    ai::Decision decision = player.decide(position, {}, stop);
    if (should_stop(stop)) return std::nullopt;
    return decision;
  }
};

inline std::chrono::milliseconds time_left(std::chrono::milliseconds time,
                                           const solver::Meter& meter) {
  return time - std::min(time, std::chrono::ceil<std::chrono::milliseconds>(meter.effort().time));
}

}  // namespace stonelens::coach
