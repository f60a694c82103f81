#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"

/// The memory of `menace`: Michie's matchboxes, one for each tic-tac-toe position up to symmetry.
namespace stonelens::ai {

inline constexpr int kCells = 9;
inline constexpr int kMostBeads = 100'000'000;

enum class GameResult : std::uint8_t { Won, Drawn, Lost };

/// What each bead that was drawn in such a game gains.
constexpr int reward_for(GameResult result) {
  return std::array{3, 1, -1}[static_cast<std::size_t>(result)];
}

struct Results {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  int games() const { return won + drawn + lost; }
  Results& operator+=(const Results& other);
  friend bool operator==(const Results&, const Results&) = default;
};

/// One color of beads: a move, with those that a symmetry of the position makes equal to it.
struct Beads {
  Point move;
  std::vector<Point> mirrors;
  int at_first = 0;
  int count = 0;
};

/// A box as it lies on the board, in reading order. It is empty where one cell is left.
using Box = std::vector<Beads>;

int beads_in(const Box& box);

/// What a game does to the beads of one move.
struct BeadChange {
  Position position;
  Point move;
  int before = 0;
  int after = 0;
};

class Matchboxes {
 public:
  /// A count for each cell in reading order.
  using Counts = std::array<int, kCells>;

  Box box_for(const Position& position) const;

  /// What `learn` would do. A game that is not over was resigned by the side to move.
  std::vector<BeadChange> changes_from(const Game& game, Side side) const;
  void learn(const Game& game, Side side);

  /// The boxes that have changed, each under its board: "x../.o./...".
  const std::map<std::string, Counts>& changed() const { return changed_; }
  /// The board may be turned or mirrored. The beads of equal moves are added up.
  Result<void> fill(std::string_view board, const Counts& counts);

  /// The results in order, in stretches of equal length but for the last. They join as they grow.
  const std::vector<Results>& curve() const { return curve_; }
  void record(const Results& stretch);
  Results total() const;

  friend bool operator==(const Matchboxes&, const Matchboxes&) = default;

 private:
  std::map<std::string, Counts> changed_;
  std::vector<Results> curve_;
};

GameResult result_for(const Game& game, Side side);

}  // namespace stonelens::ai
