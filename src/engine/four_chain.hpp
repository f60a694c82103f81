#pragma once

#include <optional>

#include "engine/search_board.hpp"

namespace stonelens::engine {

/// The search's quiescence: a quick look for a win by fours for the side to move. It follows only
/// fours that build on each other, so what it finds is a win and what it misses may be one.
class FourChain {
 public:
  static constexpr std::size_t kLongest = 40;
  using Moves = SpotList<kLongest>;

  explicit FourChain(SearchBoard& board) : board_(board) {}

  /// The plies to the five. The mover must have no `quick_win`, and the opponent no five to play.
  std::optional<int> find() { return is_worth_a_look() ? extend(Spot()) : std::nullopt; }

  /// The fours and their blocks, up to a `quick_win`.
  const Moves& moves() const { return moves_; }
  int nodes() const { return nodes_; }

 private:
  static constexpr int kMostNodes = 120;

  bool is_worth_a_look() const {
    const Side side = board_.turn();
    return board_.has(side, Force::FourAndMore) || board_.has(side, Force::FourThree) ||
           board_.has(side, Force::DoubtfulFour);
  }
  std::optional<int> extend(Spot previous);
  std::optional<int> try_four(Spot four);
  std::optional<int> go_on_after(Spot four);

  SearchBoard& board_;
  Moves moves_;
  int nodes_ = 0;
};

}  // namespace stonelens::engine
