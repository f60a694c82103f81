#include "study/study.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens {

Game game_at(const Study& study, NodeId node) {
  Game game(study.header.rules);
  for (const NodeId id : study.tree.path_to(node)) {
    if (const auto& move = study.tree.move(id)) {
      game.play(*move);
    } else if (const Setup& setup = study.tree.setup(id); !setup.empty()) {
      Board board = game.position().board;
      for (const Placement& placement : setup.placements)
        board.set(placement.point, placement.cell);
      game.set_up(board, setup.turn.value_or(game.position().turn));
    }
  }
  return game;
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
  NodeId node = NodeId::Root;
  int played = 0;
  for (NodeId next = tree.first_child(node); next != NodeId::None; next = tree.first_child(node)) {
    if (tree.move(next)) {
      if (played == ply) break;
      ++played;
    }
    node = next;
  }
  if (played != ply) {
    return fail(
        fmt::format("there is no ply {}; the main line has {}", ply, counted(played, "move")));
  }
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
