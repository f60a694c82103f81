#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/edit/tree_layout.hpp"

namespace stonelens::test {
namespace {

/// A line of notes, each with so many moves beside it.
Study bush(int depth, int width) {
  Study study{.header = {.rules = usual(Rule::Freestyle)}};
  NodeId node = NodeId::Root;
  for (int level = 0; level < depth; ++level) {
    const NodeId fork = std::exchange(node, study.tree.add(node));
    for (int i = 0; i < width; ++i)
      study.tree.add(fork, Move{Side::Black, Point(i % 15, i / 15 % 15)});
  }
  return study;
}

TEST(LargeTree, IsLaidOutOnlyNearTheCursor) {
  for (const auto& [depth, width] : {std::pair(1, 100'000), {100'000, 0}, {1500, 100}}) {
    const Tree tree = bush(depth, width).tree;
    for (const std::size_t id : {std::size_t{0}, tree.id_count() / 2, tree.id_count() - 1}) {
      const auto cursor = static_cast<NodeId>(id);
      const ui::TreeLayout layout = ui::lay_out_tree(tree, cursor);
      EXPECT_LT(layout.items.size(), 22'000);
      for (const NodeId near : {cursor, tree.parent(cursor), tree.first_child(cursor),
                                tree.previous_sibling(cursor), tree.next_sibling(cursor)}) {
        EXPECT_EQ(std::ranges::count(layout.items, near, &ui::TreeLayout::Item::node),
                  near == NodeId::None ? 0 : 1);
      }
    }
  }
}

TEST(LargeTree, DrawsNoMoreForRepeatedVariations) {
  const auto vertices = [](int width) {
    Study study = bush(1, width);
    study.bookmark = NodeId::Root;
    const Robot robot{app::Document(std::move(study))};
    return ImGui::GetDrawData()->TotalVtxCount;
  };
  EXPECT_LT(vertices(20'000), vertices(1000) + 1000);
}

}  // namespace
}  // namespace stonelens::test
