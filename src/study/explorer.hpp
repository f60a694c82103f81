#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "study/collection.hpp"
#include "study/game_search.hpp"

/// What collections say of a position, in whatever order and orientation they reach it.
namespace stonelens {

/// A collection, and which of its studies count.
struct GameSelection {
  std::shared_ptr<const Collection> collection;
  std::vector<bool> counts;
};

/// A library has no players and no date, and counts whatever the filter.
GameSelection select_games(std::shared_ptr<const Collection> collection,
                           const GameFilter& filter = {}, const std::stop_token& stop = {});

struct GameTally {
  /// Also those whose result is unknown.
  int games = 0;
  int black_wins = 0;
  int draws = 0;
  int white_wins = 0;

  void add(Status result);
  void add(const GameTally& other);
  int unknown() const { return games - black_wins - draws - white_wins; }
  /// Black's share of the points, from 0 to 1. Empty if no result is known.
  std::optional<double> black_score() const;

  friend bool operator==(const GameTally&, const GameTally&) = default;
};

/// What a library, or a game's annotator, wrote.
struct LibraryNote {
  std::string source;  ///< The collection's name.
  std::string text;
  /// It was written for another orientation, so a point that it names lies elsewhere here.
  bool is_turned = false;
};

struct ExploredMove {
  Move move;
  /// All that lead to the same position, this one included.
  std::vector<Move> equals;
  GameTally tally;
  /// If a library or a variation has the position after it. The text is its label and its comment,
  /// and may be empty.
  std::optional<LibraryNote> library;
};

struct Exploration {
  static constexpr std::size_t kMostComments = 20;

  /// The games whose main line reaches the position.
  GameTally tally;
  /// Most played first, and then those that only a library has.
  std::vector<ExploredMove> moves;
  std::vector<LibraryNote> comments;

  /// The row that this move shares, or null.
  const ExploredMove* find(const Move& move) const;
};

Exploration explore(std::span<const GameSelection> selections, const Position& position);

/// The games behind the position's tally, or behind that of a move from it.
std::vector<GameHit> games_at(std::span<const GameSelection> selections, const Position& position,
                              const std::optional<Move>& next = {});

/// "12 games: Black won 5, White won 4, 2 draws, 1 has no result", with these names for the sides.
std::string to_string(const GameTally& tally, std::string_view black, std::string_view white);
/// The text behind the name of its source.
std::string to_string(const LibraryNote& note);

}  // namespace stonelens
