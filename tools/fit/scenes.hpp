#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/network_weights.hpp"
#include "fit/games.hpp"

namespace stonelens::fit {

/// A position of a game as the network sees it, with what the search made of it.
struct Scene {
  static constexpr int kSide = Size{}.width;

  struct Candidate {
    std::uint8_t point = 0;
    std::array<std::uint8_t, 2> offsets{};  ///< By owner.
    std::int16_t priority = 0;              ///< Without the network.
    /// By owner, four bits for each direction.
    std::array<std::uint16_t, 2> shapes{};
  };

  engine::NetworkKind kind = engine::NetworkKind::Freestyle;
  engine::Situation situation = engine::Situation::Calm;
  float win_rate = 0;
  float logit = 0;  ///< The evaluation without the network.
  /// The numbers of their combinations, row by row and by owner.
  std::array<std::array<std::uint16_t, 2>, std::size_t{kSide} * kSide> points{};
  /// The moves that the network judges, the best first. Empty if there is nothing to learn.
  std::vector<Candidate> candidates;
  float other_odds = 0;  ///< The sum over all other moves.
};

/// As `add_samples`.
void add_scenes(const Record& record, double foresight, std::vector<Scene>& scenes);

}  // namespace stonelens::fit
