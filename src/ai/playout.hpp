#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "ai/mcts_result.hpp"

namespace stonelens::ai {

/// A game that is played on from one position, again and again. Black makes no foul, and passes
/// only with no legal point left.
class Playout {
 public:
  Playout(const Position& start, Rollout rollout, std::uint64_t seed);

  /// Never `Auto`.
  Rollout rollout() const { return rollout_; }
  Side turn() const { return now_.position.turn; }
  bool is_over() const { return now_.winner || now_.empty.empty(); }
  std::optional<Side> winner() const { return now_.winner; }

  /// The moves for a tree: those of minimax, with wins first and blocks next. Unless
  /// `is_root`, a policy that takes wins and blocks them leaves only those, if there are any.
  std::vector<Point> candidates(bool is_root) const;
  /// A move by the rollout policy. Empty for a pass.
  std::optional<Point> pick();
  void play(std::optional<Point> move);
  void restart() { now_ = start_; }

 private:
  using LineIndex = std::uint16_t;

  struct State {
    Position position;
    std::optional<Side> winner;
    std::vector<Point> empty;
    std::vector<std::uint16_t> places;          ///< Of each point in `empty`.
    std::vector<PerSide<std::uint8_t>> stones;  ///< On each line.
    /// By their number of stones, the lines that held one side's only. Stale ones go when drawn.
    std::vector<PerSide<std::vector<LineIndex>>> open;
  };

  std::size_t index(Point point) const {
    return (point.y * now_.position.rules.size.width) + point.x;
  }
  /// The standard's distributions differ between libraries, and its engines do not.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(random_() % count); }
  bool is_legal(Point point) const;
  void count_stone(Point point, Side side);
  Point any_empty_of(const Segment& line, int stones);
  std::optional<Point> pick_on_line(Side side, int stones);
  std::optional<Point> pick_anywhere();

  Rollout rollout_;
  bool has_fouls_;
  int fewest_stones_;  ///< On a line that the policy looks at.
  std::mt19937_64 random_;
  std::vector<Segment> lines_;
  std::vector<std::vector<LineIndex>> lines_through_;
  State now_;
  State start_;
};

}  // namespace stonelens::ai
