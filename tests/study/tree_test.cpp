#include <random>

#include <gmock/gmock.h>

#include "study/editor.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

/// The reference for `game_at`: every node in turn.
Game plainly_replayed(const Study& study, NodeId node) {
  Game game(study.header.rules);
  for (const NodeId id : study.tree.path_to(node)) {
    if (const auto& move = study.tree.move(id)) {
      game.play(*move);
    } else if (const Setup& setup = study.tree.setup(id); !setup.empty()) {
      Board board = game.position().board;
      for (const auto& [point, cell] : setup.placements) board.set(point, cell);
      game.set_up(board, setup.turn.value_or(game.position().turn));
    }
  }
  return game;
}

void expect_right_game(const Study& study, NodeId node) {
  const Game game = game_at(study, node);
  const Game plain = plainly_replayed(study, node);
  EXPECT_EQ(game.position(), plain.position());
  EXPECT_TRUE(game.moves() == plain.moves());
  EXPECT_EQ(game.moves_since_set_up().size(), plain.moves_since_set_up().size());
  EXPECT_EQ(game.outcome().status, plain.outcome().status);
  EXPECT_EQ(game.outcome().after_moves, plain.outcome().after_moves);
  EXPECT_EQ(game.is_regular(), plain.is_regular());
}

/// Moves, passes, notes and set-ups that clear a few points, with a long stretch without set-ups.
Study long_line(int nodes) {
  Study study{.header = {.rules = usual(Rule::Freestyle)}};
  std::mt19937 random(1);
  Board board;
  NodeId node = NodeId::Root;
  for (int i = 0; i < nodes; ++i) {
    const Point point(static_cast<int>(random() % 7), static_cast<int>(random() % 7));
    const Side side = kSides[random() % 2];
    if (board.is_empty(point)) {
      node = study.tree.add(node, Move{side, point});
      board.set(point, stone_of(side));
    } else if (random() % 8 == 0 || (i > 1500 && i < 3300)) {
      node = study.tree.add(node, i % 3 == 0 ? std::optional(Move{side}) : std::nullopt);
    } else {
      node = study.tree.add(node);
      study.tree.edit_setup(node) = {{{point, Cell::Empty}},
                                     i % 2 == 0 ? std::optional(side) : std::nullopt};
      board.set(point, Cell::Empty);
    }
  }
  return study;
}

TEST(LongLine, IsReplayedRightFromAnywhereAndAfterEachChange) {
  Study study = long_line(5000);
  const auto check = [&] {
    for (const int id : {5000, 4999, 4096, 4095, 3200, 2048, 1025, 1024, 1023, 7, 0, 4500})
      expect_right_game(study, static_cast<NodeId>(id));
  };
  check();
  study.tree.edit_setup(NodeId::Root).placements = {{Point(14, 14), Cell::White}};
  check();
  study.header.rules = usual(Rule::Standard);
  check();
  History history;
  Editor(study, history).turn(kRotateRight);
  check();
  history.undo(study);
  check();
}

TEST(LongLine, ASharedCopyCopiesOnlyWhatAnEditTouches) {
  const Study original = long_line(20'000);
  Study copy = original.shared_copy();
  History history;
  Editor editor(copy, history);
  editor.set_comment("mine");
  editor.play(std::array{Move{Side::Black, Point(10, 10)}});

  int copied = 0;
  for (const NodeId node : original.tree.path_to(original.cursor()))
    copied += &original.tree.move(node) == &copy.tree.move(node) ? 0 : 1;
  EXPECT_LE(copied, 2048);
  EXPECT_TRUE(original.tree == long_line(20'000).tree);
  EXPECT_FALSE(original.tree == copy.tree);
  while (history.undo(copy)) continue;
  EXPECT_TRUE(original.tree == copy.tree);
}

TEST(Tree, APlainCopySharesNothing) {
  Tree tree;
  Notes& notes = tree.edit_notes(NodeId::Root);
  const Tree copy = tree;
  notes.comment = "later";
  EXPECT_EQ(copy.notes(NodeId::Root).comment, "");
}

void expect_what_walking_finds(const Tree& tree, NodeId node, NodeId other) {
  const std::vector<NodeId> path = tree.path_to(node);
  EXPECT_EQ(tree.depth(node), std::ssize(path) - 1);
  EXPECT_EQ(tree.move_number(node), std::ssize(moves_to(tree, node)));
  EXPECT_EQ(tree.leads_to(other, node), std::ranges::count(path, other) > 0);
  EXPECT_EQ(tree.is_on_main_line(node), std::ranges::all_of(path, [&](NodeId id) {
              return id == NodeId::Root || tree.first_child(tree.parent(id)) == id;
            }));
  NodeId end = node;
  while (tree.first_child(end) != NodeId::None) end = tree.first_child(end);
  EXPECT_EQ(tree.line_end(node), end);
  NodeId previous = NodeId::None;
  for (const NodeId child : tree.children(node))
    EXPECT_EQ(tree.previous_sibling(child), std::exchange(previous, child));
  EXPECT_EQ(tree.last_child(node), previous);
}

TEST(Tree, KnowsItsLinesThroughRandomEdits) {
  Study study;
  History history;
  const Tree& tree = study.tree;
  std::mt19937 random(2);
  std::vector<NodeId> nodes = {NodeId::Root};
  for (int step = 0; step < 600 && !HasFailure(); ++step) {
    const NodeId node = nodes[random() % nodes.size()];
    Editor editor(study, history);
    study.bookmark = node;
    switch (random() % 8) {
      case 0: editor.remove(node); break;
      case 1: editor.promote(node); break;
      case 2: history.undo(study); break;
      case 3: history.redo(study); break;
      case 4: editor.play(std::array{Move{Side::Black}, Move{Side::White}}); break;
      case 5:
        if (node != NodeId::Root) study.tree.set_move(node, Move{Side::White});
        break;
      default: editor.add_page({});
    }
    nodes.clear();
    for (NodeId id = NodeId::Root; id != NodeId::None; id = tree.next_in_order(id))
      nodes.push_back(id);
    for (const NodeId id : nodes)
      expect_what_walking_finds(tree, id, nodes[random() % nodes.size()]);
    for (std::size_t id = 0; id < tree.id_count(); ++id) {
      EXPECT_EQ(tree.leads_to(NodeId::Root, static_cast<NodeId>(id)),
                std::ranges::count(nodes, static_cast<NodeId>(id)) > 0);
    }
  }
}

}  // namespace
}  // namespace stonelens::test
