#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "rules/game.hpp"
#include "study/content.hpp"
#include "study/page.hpp"

namespace stonelens {

enum class NodeId : std::uint32_t { Root = 0, None = std::numeric_limits<std::uint32_t>::max() };

constexpr std::size_t index_of(NodeId node) {
  return static_cast<std::size_t>(node);
}

/// The variations of one game. Nodes are only ever unlinked, so an id stays good, undo is cheap,
/// and nothing recurses on depth. Ids rise along a line. The root has no move.
///
/// What returns one node or number takes no walk, unless it says so, and may be asked in each
/// frame.
class Tree {
 public:
  Tree();
  Tree(const Tree& other);
  Tree(Tree&&) = default;
  Tree& operator=(const Tree& other) { return *this = Tree(other); }
  Tree& operator=(Tree&&) = default;

  /// A copy that costs next to nothing, since the two share what neither has changed. Each may
  /// go to a thread of its own. An edit of either ends the references into it.
  Tree shared_copy() const;

  NodeId parent(NodeId node) const { return at(node).parent; }
  NodeId first_child(NodeId node) const { return at(node).first_child; }
  NodeId last_child(NodeId node) const;
  NodeId next_sibling(NodeId node) const { return at(node).next_sibling; }
  NodeId previous_sibling(NodeId node) const;
  std::vector<NodeId> children(NodeId node) const;
  /// Walks the children.
  NodeId child_with(NodeId node, const Move& move) const;

  /// The next node in pre-order within the subtree of `top`, or `None` at its end.
  NodeId next_in_order(NodeId node, NodeId top = NodeId::Root) const;
  /// From the root to the node, both included.
  std::vector<NodeId> path_to(NodeId node) const;
  /// The end of the line of first children.
  NodeId line_end(NodeId node) const;
  bool is_on_main_line(NodeId node) const { return line_start(node) == NodeId::Root; }
  /// Whether `to` is `from` or lies in its subtree, and was not deleted from it. It takes a step
  /// for each variation that is entered on the way.
  bool leads_to(NodeId from, NodeId to) const;
  /// The steps from the root, and how many of them are moves.
  int depth(NodeId node) const { return at(node).depth; }
  int move_number(NodeId node) const { return at(node).move_number; }
  /// One more than the highest id, for tables with a row for each node.
  std::size_t id_count() const;

  const std::optional<Move>& move(NodeId node) const { return at(node).move; }
  const Notes& notes(NodeId node) const;
  const Setup& setup(NodeId node) const;
  const std::vector<ForeignProperty>& foreign(NodeId node) const;
  /// Null for a node that is no page.
  const Page* page(NodeId node) const;
  /// The nodes that have one, in pre-order. It costs nothing in a tree without any.
  std::vector<NodeId> pages() const;

  /// Adds a last child.
  NodeId add(NodeId parent, std::optional<Move> move = {});
  void set_move(NodeId node, const Move& move);
  /// The reference holds until the notes of another node are first edited.
  Notes& edit_notes(NodeId node);
  /// The change must be made before the next `game_at`.
  Setup& edit_setup(NodeId node);
  std::vector<ForeignProperty>& edit_foreign(NodeId node) { return own(node).foreign[node]; }
  /// Returns the page that was there.
  std::optional<Page> set_page(NodeId node, std::optional<Page> page);

  /// Takes a node, with its subtree, out of its parent's children.
  void unlink(NodeId node);
  /// Puts it back behind a sibling, or first for `None`.
  void link(NodeId node, NodeId behind);

  void reserve(std::size_t nodes, std::size_t nodes_with_notes = 0);

 private:
  friend Game game_at(const Tree& tree, const RuleSet& rules, NodeId node);

  static constexpr std::size_t kBlockSize = 1024;
  static constexpr std::uint16_t kNoNotes = kBlockSize;

  struct Node {
    NodeId parent = NodeId::None;
    NodeId first_child = NodeId::None;
    NodeId next_sibling = NodeId::None;
    /// The first child has the last one here, and an unlinked node `None`.
    NodeId previous = NodeId::None;
    /// The start of its line of first children. The start itself has the line's end here.
    NodeId line = NodeId::Root;
    int depth = 0;
    int move_number = 0;
    std::optional<Move> move;
    std::uint16_t notes = kNoNotes;  ///< Where they are in its block.
  };

  /// What is shared between copies. Most nodes of a large library are a bare move, so everything
  /// else is kept aside.
  struct Block {
    std::vector<Node> nodes;
    std::vector<Notes> notes;
    std::map<NodeId, Setup> setups;
    std::map<NodeId, std::vector<ForeignProperty>> foreign;
  };

  /// Once two trees have held it, it is never written again, so neither needs a lock.
  struct HeldBlock : Block {
    explicit HeldBlock(Block content) : Block(std::move(content)) {}
    std::atomic<bool> is_shared = false;
  };

  const Block& block(NodeId node) const { return *blocks_[index_of(node) / kBlockSize]; }
  const Node& at(NodeId node) const { return block(node).nodes[index_of(node) % kBlockSize]; }
  Block& own(NodeId node);
  Node& edit(NodeId node) { return own(node).nodes[index_of(node) % kBlockSize]; }
  NodeId line_start(NodeId node) const { return std::min(node, at(node).line); }
  void set_first_child(NodeId node, NodeId child);
  void join_line(NodeId start, NodeId from);

  std::vector<std::shared_ptr<HeldBlock>> blocks_;
  std::map<NodeId, Page> pages_;
  /// Games on the way down very long lines, which `game_at` keeps to start from.
  mutable std::map<NodeId, std::shared_ptr<const Game>> checkpoints_;
};

/// Replays the line that ends on the node. A very long one starts from where an earlier call
/// passed, so this may be called at each move of the cursor, and from any thread.
Game game_at(const Tree& tree, const RuleSet& rules, NodeId node);

/// The same variations with the same content, whatever their ids.
bool operator==(const Tree& left, const Tree& right);

}  // namespace stonelens
