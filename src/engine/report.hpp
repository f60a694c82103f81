#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/geometry.hpp"

/// What is asked of a search and what it answers, for our engine and for other people's.
namespace stonelens::engine {

/// The search ends at the first of these. With none it goes on until it is stopped or has nothing
/// more to learn.
struct Limits {
  /// Never exceeded.
  std::optional<std::chrono::milliseconds> time;
  /// No new depth is begun much after this; for a clock that has to last the game.
  std::optional<std::chrono::milliseconds> usual_time;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  int lines = 1;
  /// If not empty, no other first move is looked at.
  std::vector<Point> only;
  /// For play: a move that is the only one to make is returned without a search for its score.
  bool hurry_when_forced = false;

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// A line of play, judged for the side to move.
struct Line {
  /// A score of `kWin - n` is a win on the n-th ply from here, and `n - kWin` such a loss.
  static constexpr int kWin = 30'000;
  static constexpr int kLongestWin = 1'000;

  std::vector<Point> moves;  ///< Never empty.
  int score = 0;
  double win_rate = 0.5;
  bool is_scored = true;  ///< Most other engines give only a move.

  /// Positive for a win and negative for a loss. The search prunes, so it is a claim and no proof.
  std::optional<int> plies_to_end() const {
    if (score >= kWin - kLongestWin) return kWin - score;
    if (score <= kLongestWin - kWin) return -kWin - score;
    return std::nullopt;
  }

  /// This line as the other side judges it one ply earlier, where that side plays the move.
  Line led_by(Point move) const {
    Line longer{moves, -score, 1 - win_rate, is_scored};
    longer.moves.insert(longer.moves.begin(), move);
    if (plies_to_end()) longer.score += score > 0 ? 1 : -1;
    return longer;
  }

  friend bool operator==(const Line&, const Line&) = default;
};

struct Report {
  std::vector<Line> lines;  ///< Best first. Empty only if there is no legal move.
  int depth = 0;
  std::uint64_t nodes = 0;
  std::chrono::milliseconds time{};
};

/// Hears of each finished depth, on the thread that called the search.
using Listener = std::function<void(const Report&)>;

}  // namespace stonelens::engine
