#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "ai/search_trace.hpp"

namespace stonelens::ai {

struct Leaf {
  LeafKind kind = LeafKind::Won;
  int value = 0;
};

/// Any tree of two sides that take turns, with a cursor that starts at its root.
class GameTree {
 public:
  virtual ~GameTree() = default;

  /// Empty if the search is to go on from here.
  virtual std::optional<Leaf> leaf() const = 0;
  /// The value of a node that is no leaf but has no moves.
  virtual int estimate() const = 0;
  virtual std::vector<Point> moves(bool best_first) const = 0;
  /// The same for nodes that stand for one position at one ply.
  virtual std::uint64_t key() const = 0;
  virtual void play(Point move) = 0;
  virtual void undo(Point move) = 0;
};

/// Minimax, with alpha-beta if the settings say so. It fills the nodes and events of the trace,
/// if there is one. The depth is the tree's business.
SearchResult search_tree(GameTree& tree, SearchSettings settings, const std::stop_token& stop,
                         SearchTrace* trace);

}  // namespace stonelens::ai
