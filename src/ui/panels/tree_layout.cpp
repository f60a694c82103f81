#include "ui/panels/tree_layout.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace stonelens::ui {
namespace {

constexpr std::size_t kMostNodesShownWhole = 600;
constexpr std::ptrdiff_t kMostColumnsEachWay = 700;
constexpr std::size_t kMostVariations = 700;

bool is_small(const Tree& tree) {
  std::size_t count = 0;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (++count > kMostNodesShownWhole) return false;
  }
  return true;
}

/// A variation that waits for its row.
struct Branch {
  NodeId first;
  int column;
  int parent_row;
};

/// The node's children after the first, last first.
std::vector<NodeId> variations_at(const Tree& tree, NodeId node, const std::set<NodeId>& on_line) {
  std::vector<NodeId> others;
  for (NodeId other = tree.next_sibling(tree.first_child(node)); other != NodeId::None;
       other = tree.next_sibling(other)) {
    if (others.size() < kMostVariations || on_line.contains(other)) others.push_back(other);
  }
  std::ranges::reverse(others);
  return others;
}

}  // namespace

TreeLayout lay_out_tree(const Tree& tree, NodeId cursor) {
  const std::vector<NodeId> whole_line = tree.path_to(tree.line_end(cursor));
  const auto here = std::ranges::find(whole_line, cursor);
  const std::span line(here - std::min(here - whole_line.begin(), kMostColumnsEachWay),
                       here + std::min(whole_line.end() - here, kMostColumnsEachWay));
  const std::set<NodeId> on_line(line.begin(), line.end());
  const bool whole = is_small(tree);
  const auto is_open = [&](NodeId node) { return whole || on_line.contains(node); };
  const auto has_move = [&](NodeId node) { return tree.move(node).has_value(); };

  TreeLayout layout;
  auto number = static_cast<int>(std::count_if(whole_line.data(), line.data(), has_move));
  for (const NodeId node : line) layout.move_numbers.push_back(has_move(node) ? ++number : 0);

  std::vector<int> free_row;  // for each column
  std::vector<Branch> pending = {{line.front(), 0, 0}};
  while (!pending.empty()) {
    const Branch branch = pending.back();
    pending.pop_back();
    std::vector<NodeId> run = {branch.first};
    while (is_open(run.back()) && tree.first_child(run.back()) != NodeId::None)
      run.push_back(tree.first_child(run.back()));

    // The column before the run carries its link to the parent, and must be free too.
    const int end = branch.column + static_cast<int>(run.size());
    free_row.resize(std::max<std::size_t>(free_row.size(), end));
    const std::span covered(free_row.begin() + std::max(0, branch.column - 1),
                            free_row.begin() + end);
    const int row = std::ranges::max(covered);
    std::ranges::fill(covered, row + 1);
    layout.rows = std::max(layout.rows, row + 1);

    int column = branch.column;
    for (const NodeId node : run) {
      layout.items.push_back({node, column, row, node == branch.first ? branch.parent_row : row,
                              !is_open(node) && tree.first_child(node) != NodeId::None});
      ++column;
      if (!is_open(node) || tree.first_child(node) == NodeId::None) continue;
      for (const NodeId other : variations_at(tree, node, on_line))
        pending.push_back({other, column, row});
    }
  }
  layout.columns = static_cast<int>(free_row.size());
  return layout;
}

}  // namespace stonelens::ui
