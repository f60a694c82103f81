#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "ai/player.hpp"
#include "base/yield.hpp"
#include "solver/meter.hpp"

namespace stonelens::coach {

/// For each decision of a bot under audit, since there are thousands.
inline constexpr std::chrono::milliseconds kAuditedMoveTime{100};

/// What a bot has shown of itself, since it does not declare its coins as an AI does.
struct Conduct {
  /// By the stones of each side.
  std::map<std::pair<std::vector<Point>, std::vector<Point>>, std::optional<Point>> moves;
  bool varies = false;  ///< It has played two moves in one position.
  /// Where it gave no move, which ends the audit.
  std::optional<std::pair<Position, ai::Decision>> failure;

  void watch(const Position& position, const ai::Decision& decision);
};

/// The AI under audit, with one color. Each of its decisions costs a node.
struct Opponent {
  const ai::Player& player;
  Side side;
  solver::Meter& meter;
  std::stop_token stop;
  Conduct* conduct = nullptr;  ///< Only for a bot.

  /// Empty once the budget has ended, or a bot has failed. A decision that a stop cut short is not
  /// the AI's own.
  std::optional<ai::Decision> decide(const Position& position) const;
  ai::Limits limits() const;
};

inline std::chrono::milliseconds time_left(std::chrono::milliseconds time,
                                           const solver::Meter& meter) {
  return time - std::min(time, std::chrono::ceil<std::chrono::milliseconds>(meter.effort().time));
}

}  // namespace stonelens::coach
