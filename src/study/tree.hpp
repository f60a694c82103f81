#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "study/content.hpp"
#include "study/page.hpp"

namespace stonelens {

enum class NodeId : std::uint32_t { Root = 0, None = std::numeric_limits<std::uint32_t>::max() };

constexpr std::size_t index_of(NodeId node) {
  return static_cast<std::size_t>(node);
}

/// The variations of one game. Nodes live in one array and are only ever unlinked, so an id stays
/// good, undo is cheap, and nothing recurses on depth. The root has no move.
class Tree {
 public:
  Tree() : nodes_(1) {}

  NodeId parent(NodeId node) const { return at(node).parent; }
  NodeId first_child(NodeId node) const { return at(node).first_child; }
  NodeId last_child(NodeId node) const { return at(node).last_child; }
  NodeId next_sibling(NodeId node) const { return at(node).next_sibling; }
  NodeId previous_sibling(NodeId node) const;
  std::vector<NodeId> children(NodeId node) const;
  NodeId child_with(NodeId node, const Move& move) const;

  /// The next node in pre-order within the subtree of `top`, or `None` at its end.
  NodeId next_in_order(NodeId node, NodeId top = NodeId::Root) const;
  /// From the root to the node, both included.
  std::vector<NodeId> path_to(NodeId node) const;
  /// The end of the line of first children.
  NodeId line_end(NodeId node) const;
  /// One more than the highest id, for tables with a row for each node.
  std::size_t id_count() const { return nodes_.size(); }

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
  void set_move(NodeId node, const Move& move) { at(node).move = move; }
  /// The reference holds until the notes of another node are first edited.
  Notes& edit_notes(NodeId node);
  Setup& edit_setup(NodeId node) { return setups_[node]; }
  std::vector<ForeignProperty>& edit_foreign(NodeId node) { return foreign_[node]; }
  /// Returns the page that was there.
  std::optional<Page> set_page(NodeId node, std::optional<Page> page);

  /// Takes a node, with its subtree, out of its parent's children.
  void unlink(NodeId node);
  /// Puts it back behind a sibling, or first for `None`.
  void link(NodeId node, NodeId behind);

  void reserve(std::size_t nodes, std::size_t nodes_with_notes = 0);

 private:
  static constexpr std::uint32_t kNoNotes = std::numeric_limits<std::uint32_t>::max();

  struct Node {
    NodeId parent = NodeId::None;
    NodeId first_child = NodeId::None;
    NodeId last_child = NodeId::None;
    NodeId next_sibling = NodeId::None;
    std::uint32_t notes = kNoNotes;
    std::optional<Move> move;
  };

  const Node& at(NodeId node) const { return nodes_[index_of(node)]; }
  Node& at(NodeId node) { return nodes_[index_of(node)]; }

  // Most nodes of a large library are a bare move, so everything else is kept aside.
  std::vector<Node> nodes_;
  std::vector<Notes> notes_;
  std::map<NodeId, Setup> setups_;
  std::map<NodeId, std::vector<ForeignProperty>> foreign_;
  std::map<NodeId, Page> pages_;
};

/// The same variations with the same content, whatever their ids.
bool operator==(const Tree& left, const Tree& right);

}  // namespace stonelens
