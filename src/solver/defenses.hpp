#pragma once

#include <memory>
#include <vector>

#include "solver/forced_win.hpp"

namespace stonelens::solver {

struct Refuted {
  Point point;
  /// Its position has the point played.
  std::shared_ptr<const Proof> proof;
};

/// When the threat is proven, every legal point is in exactly one of `defenses`, `unknown` and
/// `refuted`; otherwise all are empty. Each list is in the order of `Point`.
struct Defenses {
  WinKind kind = WinKind::Vcf;
  /// The opponent's win if the mover passed.
  WinSearch threat;
  /// After these the opponent has no win of this kind.
  std::vector<Point> defenses;
  std::vector<Point> unknown;
  std::vector<Refuted> refuted;
  Effort effort;
  /// The fours among `defenses` after whose block the threat is proven to stand again.
  std::vector<Point> delays;
  /// Those of `defenses` and `unknown` that `find_losing` has proven to lose to any kind of win.
  std::vector<Refuted> losing;

  /// The defenses that are no mere delays.
  std::vector<Point> lasting() const;
  /// Those of them that no search has found to lose.
  std::vector<Point> holding() const;
  /// Null if the point is not proven to lose.
  const Proof* refutation_of(Point point) const;
};

/// For the side to move. `Progress` counts the legal points as parts. The points take turns, so a
/// hard one does not starve the rest.
Defenses find_defenses(const Position& position, WinKind kind, const Budget& budget);

/// Fills `losing`. It follows what the engine sees, so it ends early where that is nothing.
void find_losing(Defenses& found, const Budget& budget);

/// Both on one budget, of which the first gets two thirds.
Defenses find_holding_moves(const Position& position, WinKind kind, const Budget& budget);

}  // namespace stonelens::solver
