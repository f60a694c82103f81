#pragma once

namespace stonelens::engine {

/// Depths are counted in parts of a ply.
inline constexpr int kPly = 16;

/// How the search spends its depth. `stonelens-fit duel` tries other values. Depths are in parts of
/// a ply, margins are scores, and a gap is how far a move's priority lies below the highest.
struct Tuning {
  int block_extension = 8;     ///< Given back when a four is blocked, which itself costs nothing.
  int threat_extension = 8;    ///< For a side that faces an open three.
  int pressed_extension = 2;   ///< For one that faces a fork.
  int singular_from = 96;      ///< From this depth a move much better than all others is extended.
  int singular_margin = 4;     ///< For each ply.
  int unknown_reduction = 12;  ///< For a position with no move from an earlier search.

  int smoothing = 4;  ///< The sixteenths of an estimate that come from the position before.
  int futility_base = 10;
  int futility_margin = 60;  ///< For each ply.
  int threat_margin = 60;    ///< More, for a side that faces a threat.
  int razor_base = 100;
  int razor_margin = 90;  ///< For each ply.
  int pass_from = 48;
  int pass_reduction = 48;

  int moves_base = 3;  ///< How many moves are tried, and how many more for each ply.
  int moves_per_ply = 3;
  int gap_base = 130;  ///< The widest gap that is tried, and how much wider for each ply.
  int gap_per_ply = 36;
  int defense_gap = 60;  ///< How much wider among the few defenses to a threat.

  int rank_reduction = 6;     ///< Times the logarithms of the depth and of the move's rank.
  int gap_reduction = 7;      ///< For each logit.
  int deficit_reduction = 4;  ///< For each logit that the estimate lies below the window.
  int threat_relief = 4;      ///< For a move that makes a threat.
  int defense_relief = 4;     ///< For one that answers a threat.
  int cut_reduction = 10;
  int pv_relief = 12;

  int history_weight = 96;  ///< The most that past cutoffs add to a priority.
  int reply_bonus = 64;     ///< For the move that last refuted the opponent's.
  int aspiration = 30;
};

}  // namespace stonelens::engine
