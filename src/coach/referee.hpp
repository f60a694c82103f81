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
    std::vector<OpeningAct> acts;  ///< Of an opening, and not yet checked.
    std::string errors;            ///< Of a bot that forfeits.
  };

  Seat(const Entrant& entrant, const MatchPlan& plan);

  Result<void> new_game(const std::stop_token& stop);
  Answer move(const Game& game, std::uint64_t seed, const std::stop_token& stop);

  /// Our engine opens for an AI too.
  Answer open(const OpeningState& state, std::uint64_t seed, const std::stop_token& stop);

  /// What the last failure of its engine comes to.
  Answer forfeit(const Problem& problem);
  /// Ends its program, and fails if that leaves processes running.
  Result<void> dismiss(const std::stop_token& stop);

 private:
  /// Null unless it is another's engine.
  protocol::ExternalEngine* program() const;
  Answer timed(Answer answer) const;
  Answer think(const Game& game, std::uint64_t seed, const std::stop_token& stop);

  const Entrant& entrant_;
  const MatchPlan& plan_;
  engine::Limits limits_;
  std::unique_ptr<protocol::SearchEngine> engine_;  ///< Empty for an AI.
};

/// Empty if it was stopped.
std::optional<MatchGame> play_game(const Game& opening, PerSide<Seat*> seats, std::uint64_t seed,
                                   const std::stop_token& stop);

/// The same from the start of a procedure. `first_entrant` is the side that seat A ended with.
std::optional<MatchGame> play_game(OpeningState opening, PerSide<Seat*> seats, std::uint64_t seed,
                                   const std::stop_token& stop);

/// The plan's opening with this number, or its procedure.
std::optional<MatchGame> play_game(const MatchPlan& plan, int number, PerSide<Seat*> seats,
                                   const std::stop_token& stop);

}  // namespace stonelens::coach
