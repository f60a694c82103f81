#pragma once

namespace stonelens::engine {

/// Depths are counted in parts of a ply.
inline constexpr int kPly = 16;

/// How the search spends its depth. `stonelens-fit duel` tries other values. Depths are in parts of
/// a ply, margins are scores, and a gap is how far a move's priority lies below the highest.
struct Tuning {
  int block_extension = 4;     ///< Given back when a four is blocked, which itself costs nothing.
  int threat_extension = 7;    ///< For a side that faces an open three.
  int singular_from = 100;     ///< From this depth a move much better than all others is extended.
  int singular_margin = 3;     ///< For each ply.
  int unknown_reduction = 22;  ///< Internal iterative reduction, with no move in the table.

  int smoothing = 3;  ///< The sixteenths of an estimate that come from the position before.
  int futility_base = 45;
  int futility_margin = 78;  ///< For each ply.
  int threat_margin = 160;   ///< More, for a side that faces a threat.
  int razor_base = 130;
  int razor_margin = 110;  ///< For each ply.
  int pass_from = 90;      ///< The least depth for a null move.
  int pass_reduction = 58;

  int moves_base = 2;  ///< Late move pruning: the moves tried, and how many more for each ply.
  int moves_per_ply = 2;
  int gap_base = 220;  ///< The widest gap that is tried, and how much wider for each ply.
  int gap_per_ply = 23;
  int defense_gap = 145;  ///< How much wider among the few defenses to a threat.

  int rank_reduction = 6;  ///< Late move reduction, times the logarithms of depth and rank.
  int gap_reduction = 16;  ///< For each logit.
  int deficit_relief = 4;  ///< For each logit that the estimate lies below the window.
  int threat_relief = 12;  ///< For a move that makes a threat.
  int cut_reduction = 20;
  int pv_relief = 16;

  int history_weight = 90;  ///< The most that past cutoffs add to a priority.
  int reply_bonus = 58;     ///< For the countermove, which last refuted the opponent's.
  int aspiration = 15;

  int table_trust = 0;    ///< The sixteenths of an estimate that a bound in the table replaces.
  int rising_margin = 0;  ///< More futility margin for a side whose evaluation has just risen.
};

/// For a model with networks. The defaults are for lines alone, and the levels of Play rest on
/// them.
extern const Tuning kNetworkTuning;

}  // namespace stonelens::engine
