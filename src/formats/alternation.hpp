#pragma once

#include <vector>

#include "formats/losses.hpp"

/// All formats but SGF and diagrams hold moves by turns from an empty board, and no more.
namespace stonelens::formats {

struct Capacity {
  bool has_passes = false;
  bool has_variations = false;
};

/// A study's moves as such a format can hold them. Every node but the root has a move.
struct Alternation {
  Tree tree;
  /// By the index of the study's node: the node that shows its position, or `None`.
  std::vector<NodeId> counterparts;
};

/// Stones that are set up at the start become moves, and a move out of turn gets a pass before it.
/// A line ends where neither helps. It fails if that leaves another game, or none.
Result<Alternation> alternate(const Study& study, Capacity capacity, Losses& losses);

}  // namespace stonelens::formats
