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
  /// After these the opponent has no win of this kind. A four does not count merely for taking
  /// the turn: it is refuted if the opponent blocks it and then wins against every move.
  std::vector<Point> defenses;
  std::vector<Point> unknown;
  std::vector<Refuted> refuted;
  Effort effort;
  /// The fours among `defenses` after whose block the threat is proven to stand again. They lose
  /// nothing, but only because another defense is still there.
  std::vector<Point> delays;

  /// The defenses that are no mere delays.
  std::vector<Point> lasting() const;
};

/// For the side to move. `Progress` counts the legal points as parts. The points take turns, so a
/// hard one does not starve the rest.
Defenses find_defenses(const Position& position, WinKind kind, const Budget& budget);

}  // namespace stonelens::solver
