#pragma once

#include <vector>

#include "study/tree.hpp"

namespace stonelens::ui {

/// The variation tree on a grid: a column for each depth, and a row for each line. A small tree is
/// laid out whole. Of a large one only the line near the cursor and the first moves of the nearest
/// variations off it are, so the cost does not grow with the tree.
struct TreeLayout {
  struct Item {
    NodeId node;
    int column;
    int row;
    int parent_row;
    bool folded;  ///< More follows than is laid out.
  };

  std::vector<Item> items;
  /// For each column, the number of the move that the cursor's line has there; 0 for none.
  std::vector<int> move_numbers;
  int columns = 0;
  int rows = 0;
};

TreeLayout lay_out_tree(const Tree& tree, NodeId cursor);

}  // namespace stonelens::ui
