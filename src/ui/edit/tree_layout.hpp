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

/// The grid cut into bands of so many columns, one below the other, as a text is into lines. A band
/// has only the rows that it uses.
class TreeBands {
 public:
  TreeBands() = default;
  TreeBands(const TreeLayout& layout, int columns);

  int columns() const { return columns_; }
  int count() const { return static_cast<int>(rows_.size()); }
  /// The rows above the band, or with `count` all rows.
  int first_line(int band) const { return first_lines_[band]; }
  /// Counted through all bands. A row that the band does not use gives the next that it does.
  int line_of(int band, int row) const;

 private:
  int columns_ = 1;
  std::vector<std::vector<int>> rows_;
  std::vector<int> first_lines_ = {0};
};

}  // namespace stonelens::ui
