#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "coach/match.hpp"

namespace stonelens::coach {

/// An entrant at one table. Each job of a match has its own.
class Seat {
 public:
  struct Answer {
    std::optional<Point> move;
    std::optional<Loss> forfeit;
    std::string remark;
    Usage usage;
  };

  Seat(const Entrant& entrant, const MatchPlan& plan);

  Result<void> new_game(const std::stop_token& stop);
  Answer move(const Game& game, std::uint64_t seed, const std::stop_token& stop);

 private:
  Answer think(const Game& game, std::uint64_t seed, const std::stop_token& stop);

  const Entrant& entrant_;
  const MatchPlan& plan_;
  engine::Limits limits_;
  std::unique_ptr<protocol::SearchEngine> engine_;  ///< Empty for an AI.
};

/// Empty if it was stopped.
std::optional<MatchGame> play_game(const Game& opening, PerSide<Seat*> seats, std::uint64_t seed,
                                   const std::stop_token& stop);

}  // namespace stonelens::coach
