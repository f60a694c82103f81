#pragma once

#include <optional>

#include "app/part.hpp"
#include "rules/opening_state.hpp"

namespace stonelens::app {

/// The opening procedure of a game in Play. All that it knows is in the study, so it survives what
/// the study does. Our engine takes the seat of any AI or program.
class OpeningPlay : Part {
 public:
  OpeningPlay(Services& services, OpenStudy& open);

  void follow(NodeId last);
  /// Thinks while it is due, and returns true once it has acted.
  bool play_by_engine(bool is_due);
  void forget();

  /// A person's act at the game's last move. One that is not allowed gets its reason.
  void act(const OpeningAct& act);
  /// Places, offers or picks the point, or withdraws it if it was offered.
  void choose_point(Point point);

  /// Empty if the game has no procedure. It stays when that is over.
  const std::optional<OpeningState>& state() const { return state_; }
  bool is_running() const { return state_ && !state_->is_over(); }

 private:
  void label_offers(const std::vector<Point>& offers);

  std::optional<OpeningState> state_;
  std::pair<std::uint64_t, NodeId> replayed_;
  /// From the state and a seed.
  Query<std::pair<OpeningState, std::uint64_t>, std::vector<OpeningAct>> engine_;
};

}  // namespace stonelens::app
