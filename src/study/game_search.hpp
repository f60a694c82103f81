#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "study/study.hpp"

namespace stonelens {

/// Both ends count.
struct Years {
  static constexpr int kLast = 9999;

  int first = 0;
  int last = kLast;

  friend bool operator==(const Years&, const Years&) = default;
};

/// Reads "2019", "2015-2019", "2015-" or "-2019".
Result<Years> parse_years(std::string_view text);
std::string to_string(Years years);

/// A text matches if each of its words is somewhere in the field, in any letter case.
struct GameFilter {
  std::string player;
  std::string event;
  std::string opening;
  /// A game without a date is of no year.
  std::optional<Years> years;
  std::optional<Status> result;
  /// These stones in any variation, under any of the eight symmetries.
  std::optional<Board> position;

  friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

struct GameHit {
  std::shared_ptr<const Study> study;
  std::size_t game = 0;        ///< In its file, from 0.
  std::optional<NodeId> node;  ///< Where the position stands.
};

std::vector<GameHit> search_games(std::span<const std::shared_ptr<const Study>> games,
                                  const GameFilter& filter, const std::stop_token& stop = {});

/// The recorded result, or else how the main line ends. `Playing` if neither tells.
Status result_of(const Study& game);
/// The renju opening by its moves, such as "D4 Kagetsu", or else as recorded.
std::string opening_of(const Study& game);
/// Whether it names a player or a result.
bool is_game_record(const Study& study);
/// Whether it has variations and is no record of a game, so that its main line was never played.
bool is_library(const Study& study);

}  // namespace stonelens
