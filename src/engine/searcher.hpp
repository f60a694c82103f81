#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/evaluation_cache.hpp"
#include "engine/move_picker.hpp"
#include "engine/node_meter.hpp"
#include "engine/report.hpp"
#include "engine/transpositions.hpp"

namespace stonelens::engine {

inline constexpr int kInfinite = Line::kWin + 1;

constexpr bool is_win(int score) {
  return score >= Line::kWin - Line::kLongestWin;
}
constexpr bool is_loss(int score) {
  return is_win(-score);
}

/// One thread's principal-variation search. No move is pruned while all that were tried lose, so a
/// win or loss that it claims holds against every move near the stones.
class Searcher {
 public:
  static constexpr int kMaxPly = 120;

  /// A position whose moves are being tried.
  struct Node {
    int alpha = -kInfinite;
    int beta = kInfinite;
    int depth = 0;
    bool is_pv = false;
    bool expects_cut = false;
    Spot excluded;  ///< Left out, to learn whether the other moves are as good.
    int best = -kInfinite;
    Spot best_move;
    int tried = 0;
    int estimate = 0;
    Situation situation = Situation::Calm;
    bool is_rising = false;
  };

  Searcher(SearchBoard& board, TranspositionTable& table, const Tuning& tuning, NodeMeter& meter)
      : board_(board),
        table_(table),
        tuning_(tuning),
        meter_(meter),
        history_(tuning),
        cache_(board.model()) {}

  /// The score of a legal move that makes no five. It means nothing once the meter is over.
  int try_move(Node& node, MovePicker::Pick pick, int extension = 0);
  /// The line that follows the move just tried, if its score lay inside the window.
  std::span<const Spot> continuation() const { return lines_[board_.ply() + 1]; }
  int widest_gap(int depth) const {
    return tuning_.gap_base + (tuning_.gap_per_ply * depth / kPly);
  }

 private:
  using Entry = TranspositionTable::Entry;

  int search(Node node);
  void static_evaluation(Node& node);
  int block_four(Node& node);
  int principal_variation_search(Node& node);
  std::optional<int> quiescence();
  std::optional<int> forward_prune(const Node& node);
  bool is_razored(const Node& node) const;
  bool is_reverse_futile(const Node& node) const;
  std::optional<int> null_move(const Node& node);
  int singular_extension(const Node& node, const Entry& entry);
  void try_moves(Node& node, const std::optional<Entry>& entry);
  void update_best(Node& node, Spot move, int score);
  int late_move_reduction(const Node& node, int gap) const;
  std::optional<Entry> probe() const;
  void store(const Node& node);
  int win_in(int plies) const { return Line::kWin - board_.ply() - plies; }

  SearchBoard& board_;
  TranspositionTable& table_;
  const Tuning& tuning_;
  NodeMeter& meter_;
  History history_;
  EvaluationCache cache_;
  std::array<std::optional<int>, kMaxPly + 1> evaluations_;
  std::array<SpotList<kMaxPly>, kMaxPly + 1> lines_;
};

}  // namespace stonelens::engine
