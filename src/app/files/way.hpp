#pragma once

#include <vector>

#include "study/tree.hpp"

/// A node's number lasts only while its study is open. The way to it is the same after a save.
namespace stonelens::app {

/// At each step from the root, which child leads on.
inline std::vector<std::size_t> way_to(const Tree& tree, NodeId node) {
  std::vector<std::size_t> way;
  for (const NodeId step : tree.path_to(node)) {
    if (step == NodeId::Root) continue;
    way.push_back(0);
    for (NodeId child = tree.first_child(tree.parent(step)); child != step;
         child = tree.next_sibling(child))
      ++way.back();
  }
  return way;
}

/// It ends early where the tree does not go on that way.
inline NodeId node_at(const Tree& tree, const std::vector<std::size_t>& way) {
  NodeId node = NodeId::Root;
  for (const std::size_t index : way) {
    const std::vector<NodeId> children = tree.children(node);
    if (index >= children.size()) break;
    node = children[index];
  }
  return node;
}

}  // namespace stonelens::app
