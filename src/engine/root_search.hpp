#pragma once

#include <vector>

#include "engine/searcher.hpp"

namespace stonelens::engine {

/// One thread's choice among the first moves, one depth after another.
class RootSearch {
 public:
  RootSearch(SearchBoard board, const Limits& limits, TranspositionTable& table,
             const Tuning& tuning, StopCondition& condition);

  bool has_moves() const { return !moves_.empty(); }
  /// The best move makes a five, or all the others lose.
  bool is_forced() const;

  /// False if the search ended first. A better move that was found by then is kept.
  bool deepen(int depth);
  /// As many as were asked for, if there are so many moves.
  std::vector<Line> lines();
  std::uint64_t nodes() { return meter_.settle(); }

 private:
  struct RootMove {
    std::vector<Spot> line;
    int gap = 0;
    int score = 0;         ///< From when it was last among the best.
    bool is_lost = false;  ///< No depth will change that.
    bool is_cut = false;   ///< It scored above the window, so that its line ends early.
  };

  void list_moves(const Limits& limits);
  void put_first(Spot spot);
  bool aspiration_search(std::size_t rank, int depth);
  int try_moves(std::size_t rank, Searcher::Node node);
  void continue_from_table(std::vector<Spot>& line);

  SearchBoard board_;
  TranspositionTable& table_;
  const Tuning& tuning_;
  NodeMeter meter_;
  Searcher searcher_;
  std::vector<RootMove> moves_;
  std::size_t wanted_ = 1;
  bool has_all_moves_;
};

}  // namespace stonelens::engine
