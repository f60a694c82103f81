#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/document.hpp"

namespace stonelens::app {

/// A text matches if each of its words is somewhere in the field, in any letter case.
struct GameFilter {
  std::string player;
  std::string event;
  std::string opening;
  std::optional<Status> result;
  /// These stones in any variation, under any of the eight symmetries.
  std::optional<Board> position;

  friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

struct GameHit {
  std::size_t game = 0;
  std::optional<NodeId> node;  ///< Where the position stands.
};

std::vector<GameHit> search_games(const Snapshot& games, const GameFilter& filter,
                                  const std::stop_token& stop = {});

/// The recorded result, or else how the main line ends. `Playing` if neither tells.
Status result_of(const Study& game);
/// The renju opening by its moves, such as "D4 Kagetsu", or else as recorded.
std::string opening_of(const Study& game);

}  // namespace stonelens::app
