#pragma once

#include <span>

#include "engine/search_board.hpp"
#include "solver/threat/graph.hpp"

namespace stonelens::solver::threat {

/// The engine's view of the prover's position. It steers the search, and decides nothing.
class Guide {
 public:
  explicit Guide(const Position& position);

  void place(Spot spot, Side side) { board_.place(spot, side); }
  void take_back() { board_.take_back(); }

  /// Sets each edge's cost by how far the engine's priority of its move lies below the best's.
  void weigh_attacks(std::span<Edge> edges, Side attacker);
  /// The same, and its work by the engine's evaluation.
  void weigh_defenses(std::span<Edge> edges, Side defender);

 private:
  /// Calls `weigh(edge, logits below the best, the mover's lead in logits)`.
  void compare(std::span<Edge> edges, Side mover, auto weigh);

  engine::SearchBoard board_;
};

}  // namespace stonelens::solver::threat
