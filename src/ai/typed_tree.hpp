#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ai/search_trace.hpp"
#include "base/result.hpp"

/// A game tree without a game, typed as nested lists: [[3,12,8],[2,4,6],[14,5,2]]. The root is max.
namespace stonelens::ai {

inline constexpr int kMaxTypedNodes = 1'000;
inline constexpr int kMaxTypedValue = 999'999;

struct TypedTree {
  struct Node {
    int value = 0;  ///< Of a leaf.
    std::vector<int> children;

    friend bool operator==(const Node&, const Node&) = default;
  };

  /// Row by row, from the root.
  std::vector<Node> nodes;

  friend bool operator==(const TypedTree&, const TypedTree&) = default;
};

/// Any kind of bracket will do, and spaces for commas. An error has a line and a column.
Result<TypedTree> parse_tree(std::string_view text);

/// The trace has every node, also those below a cut-off, and every leaf has its value. With
/// `orders_moves` the truly best child goes first, which is alpha-beta's best case.
SearchTrace trace_search(const TypedTree& tree, SearchSettings settings);

/// A move of such a trace is the node that it leads to. They are lettered row by row, from the
/// root: "A" to "Z", then "AA".
std::string typed_node_name(Point move);

}  // namespace stonelens::ai
