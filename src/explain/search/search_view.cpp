#include "explain/search/search_view.hpp"

namespace stonelens::explain {

Board SearchView::board_at(ai::NodeIndex node) const {
  Board board = root()->board;
  for (const Move& move : line_to(node)) {
    if (move.point) board.set(*move.point, stone_of(move.side));
  }
  return board;
}

std::vector<float> tidy_columns(std::span<const std::size_t> parents) {
  std::vector<float> widths(parents.size());
  for (std::size_t node = parents.size(); node-- > 0;) {
    widths[node] = std::max(widths[node], 1.0F);
    if (node > 0) widths[parents[node]] += widths[node];
  }
  std::vector<float> columns(parents.size());
  std::vector<float> free_from(parents.size());
  for (std::size_t node = 0; node < parents.size(); ++node) {
    if (node > 0) {
      free_from[node] = free_from[parents[node]];
      free_from[parents[node]] += widths[node];
    }
    columns[node] = free_from[node] + ((widths[node] - 1) / 2);
  }
  return columns;
}

}  // namespace stonelens::explain
