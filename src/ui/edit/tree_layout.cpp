#include "ui/edit/tree_layout.hpp"

#include <algorithm>
#include <deque>
#include <span>

namespace stonelens::ui {
namespace {

constexpr std::size_t kMostNodesShownWhole = 600;
constexpr int kMostColumnsEachWay = 700;
constexpr std::size_t kMostVariations = 700;
/// The forks of the line share these.
constexpr std::size_t kMostVariationsInAll = 20'000;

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

/// The part of the line through the cursor that is near it.
std::deque<NodeId> line_around(const Tree& tree, NodeId cursor) {
  std::deque line = {cursor};
  for (int i = 0; i < kMostColumnsEachWay; ++i) {
    if (line.front() != NodeId::Root) line.push_front(tree.parent(line.front()));
    if (tree.first_child(line.back()) != NodeId::None)
      line.push_back(tree.first_child(line.back()));
  }
  return line;
}

/// So many of the siblings around a node, last first, without the first child.
std::vector<NodeId> variations_around(const Tree& tree, NodeId node, std::size_t most) {
  for (std::size_t i = 0; i < most / 2 && tree.previous_sibling(node) != NodeId::None; ++i)
    node = tree.previous_sibling(node);
  std::vector<NodeId> others;
  for (; node != NodeId::None && others.size() < most; node = tree.next_sibling(node)) {
    if (tree.previous_sibling(node) != NodeId::None) others.push_back(node);
  }
  std::ranges::reverse(others);
  return others;
}

}  // namespace

TreeLayout lay_out_tree(const Tree& tree, NodeId cursor) {
  const std::deque<NodeId> line = line_around(tree, cursor);
  const bool whole = is_small(tree);
  const auto column_of = [&](NodeId node) -> std::size_t {
    return tree.depth(node) - tree.depth(line.front());
  };
  const auto has_next = [&](NodeId node) { return tree.first_child(node) != NodeId::None; };
  const auto unfolds = [&](NodeId node) {
    return has_next(node) &&
           (whole || (column_of(node) + 1 < line.size() && line[column_of(node)] == node));
  };
  const std::size_t forks = std::ranges::count_if(
      line, [&](NodeId node) { return tree.first_child(node) != tree.last_child(node); });
  const std::size_t most =
      whole ? kMostVariations : std::min(kMostVariations, kMostVariationsInAll / (forks + 1));

  TreeLayout layout;
  for (const NodeId node : line)
    layout.move_numbers.push_back(tree.move(node) ? tree.move_number(node) : 0);

  std::vector<int> free_row;  // for each column
  std::vector<Branch> pending = {{line.front(), 0, 0}};
  while (!pending.empty()) {
    const Branch branch = pending.back();
    pending.pop_back();
    std::vector<NodeId> run = {branch.first};
    while (unfolds(run.back())) run.push_back(tree.first_child(run.back()));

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
                              !unfolds(node) && has_next(node)});
      ++column;
      if (!unfolds(node)) continue;
      const NodeId middle = whole ? tree.first_child(node) : line[column];
      for (const NodeId other : variations_around(tree, middle, most))
        pending.push_back({other, column, row});
    }
  }
  layout.columns = static_cast<int>(free_row.size());
  return layout;
}

TreeBands::TreeBands(const TreeLayout& layout, int columns)
    : columns_(std::max(1, columns)), rows_((layout.columns + columns_ - 1) / columns_) {
  for (const TreeLayout::Item& item : layout.items)
    rows_[item.column / columns_].push_back(item.row);
  for (std::vector<int>& rows : rows_) {
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    first_lines_.push_back(first_lines_.back() + static_cast<int>(rows.size()));
  }
}

int TreeBands::line_of(int band, int row) const {
  return first_line(band) +
         static_cast<int>(std::ranges::lower_bound(rows_[band], row) - rows_[band].begin());
}

}  // namespace stonelens::ui
