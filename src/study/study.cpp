#include "study/study.hpp"

#include "base/translation.hpp"

namespace stonelens {

Game game_at(const Study& study, NodeId node) {
  return game_at(study.tree, study.header.rules, node);
}

std::vector<Move> moves_to(const Tree& tree, NodeId node) {
  std::vector<Move> moves;
  for (const NodeId id : tree.path_to(node)) {
    if (const auto& move = tree.move(id)) moves.push_back(*move);
  }
  return moves;
}

std::vector<Move> main_line(const Tree& tree) {
  return moves_to(tree, tree.line_end(NodeId::Root));
}

Result<NodeId> node_at_ply(const Tree& tree, int ply) {
  NodeId node = tree.line_end(NodeId::Root);
  if (ply < 0 || ply > tree.move_number(node)) {
    return fail(trn("there is no ply {ply}; the main line has {n} move",
                    "there is no ply {ply}; the main line has {n} moves", tree.move_number(node),
                    "ply"_a = ply));
  }
  while (tree.move_number(node) > ply) node = tree.parent(node);
  return node;
}

std::size_t count_moves(const Tree& tree, NodeId top) {
  std::size_t count = 0;
  for (NodeId node = top; node != NodeId::None; node = tree.next_in_order(node, top))
    count += tree.move(node) ? 1 : 0;
  return count;
}

std::vector<PageRef> pages_of(std::span<const Study* const> games) {
  std::vector<PageRef> pages;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (const NodeId node : games[game]->tree.pages()) pages.push_back({game, node});
  }
  return pages;
}

}  // namespace stonelens
