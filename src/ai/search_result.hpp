#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "rules/geometry.hpp"

/// What goes into and comes out of a minimax search. Values are for the root's mover, who is max.
namespace stonelens::ai {

inline constexpr int kMaxSearchDepth = 16;
/// Pruned nodes count too, as a trace has to hold them.
inline constexpr std::uint32_t kMaxSearchNodes = 1'000'000;
inline constexpr int kInfinity = 1'000'000'000;

/// What an open line is worth with one, two, three, and four or more stones.
struct LineWeights {
  std::array<int, 4> own = {1, 10, 100, 1'000};  ///< To max.
  std::array<int, 4> other = own;                ///< To min.

  friend bool operator==(const LineWeights&, const LineWeights&) = default;
};

struct SearchSettings {
  bool prunes = false;
  bool orders_moves = false;
  bool uses_table = false;
  int depth = 0;  ///< 0 for the usual one: to the end on 3x3, else two moves.
  LineWeights weights;

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

struct SearchValue {
  int number = 0;
  Bound bound = Bound::Exact;

  friend bool operator==(const SearchValue&, const SearchValue&) = default;
};

/// A win is worth `win` less the moves that lead to it, so that a faster one is better.
struct ValueScale {
  int win = 1'000'000;

  /// The moves of both sides from the root to the win or loss, if the number stands for one.
  std::optional<int> plies_to_end(int number) const {
    const int plies = win - std::abs(number);
    if (number == 0 || plies < 0 || plies > kMaxSearchDepth) return std::nullopt;
    return plies;
  }
  bool is_win(SearchValue value) const {
    return value.number > 0 && value.bound != Bound::AtMost && plies_to_end(value.number);
  }
  bool is_loss(SearchValue value) const {
    return value.number < 0 && value.bound != Bound::AtLeast && plies_to_end(value.number);
  }
};

enum class SearchEnd : std::uint8_t { Complete, NodeCap, Stopped };

struct RootMove {
  Point point;
  std::optional<SearchValue> value;  ///< Empty if the search ended first.
};

struct SearchResult {
  SearchSettings settings;  ///< With the depth that was used.
  bool to_the_end = false;  ///< The depth is enough to fill the board.
  ValueScale scale;
  SearchEnd end = SearchEnd::Complete;

  std::uint32_t nodes = 0;  ///< Visited, the root included.
  std::uint32_t leaves = 0;
  std::uint32_t cutoffs = 0;
  std::uint32_t pruned = 0;  ///< The moves that were cut off, without what lies below them.
  std::uint32_t table_hits = 0;

  std::vector<RootMove> moves;       ///< In the order of the search.
  std::optional<Point> best;         ///< The first with the highest value. Empty if no move.
  std::optional<SearchValue> value;  ///< Empty if the search ended before any move had one.
};

}  // namespace stonelens::ai
