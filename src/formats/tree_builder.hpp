#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "study/tree.hpp"

namespace stonelens::formats {

/// Grows a tree in pre-order and keeps the board of its present node, at a constant cost for each
/// stone, so that a reader can tell a move on an occupied point.
class TreeBuilder {
 public:
  /// A node to come back to for another variation.
  struct Fork {
    NodeId node = NodeId::Root;
    std::size_t changes = 0;
    std::size_t moves = 0;
  };

  explicit TreeBuilder(Size size) : board_(size) {}

  Tree& tree() { return tree_; }
  NodeId node() const { return node_; }
  const Board& board() const { return board_; }
  /// On the line to the present node.
  std::size_t moves() const { return moves_; }

  /// Adds a child and goes to it. The move's point must be empty.
  void add(const std::optional<Move>& move);
  /// Gives the present node its set-up. If that has stones and no side to move, the side is that of
  /// the line's next move, or failing that the one with fewer stones.
  void set_up(Setup setup, bool keeps_turn = false);

  Fork fork() const { return {node_, undo_.size(), moves_}; }
  void return_to(const Fork& fork);

 private:
  void put(Point point, Cell cell);

  Tree tree_;
  NodeId node_ = NodeId::Root;
  Board board_;
  std::size_t moves_ = 0;
  std::vector<Placement> undo_;
  /// The set-up that waits for the next move to tell whose turn it is.
  NodeId unsettled_ = NodeId::None;
};

}  // namespace stonelens::formats
