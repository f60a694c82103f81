#pragma once

#include <utility>
#include <vector>

#include "rules/position_hash.hpp"
#include "study/study.hpp"

namespace stonelens {

/// The first node in pre-order for which `test(node, hash of its position)` holds, or `None`.
template <class Test>
NodeId find_position(const Study& study, Test test) {
  const Tree& tree = study.tree;
  PositionHash hash{Position(study.header.rules)};
  // What stands before each variation that is still to come.
  std::vector<PositionHash> forks;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (tree.previous_sibling(node) != NodeId::None) {
      hash = forks.back();
      forks.pop_back();
    }
    if (tree.next_sibling(node) != NodeId::None) forks.push_back(hash);
    if (const auto& move = tree.move(node)) {
      hash.play(*move);
    } else if (!tree.setup(node).empty()) {
      hash = PositionHash(game_at(study, node).position());
    }
    if (test(node, std::as_const(hash))) return node;
  }
  return NodeId::None;
}

}  // namespace stonelens
