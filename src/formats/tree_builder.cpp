#include "formats/tree_builder.hpp"

#include <utility>

namespace stonelens::formats {

void TreeBuilder::add(const std::optional<Move>& move) {
  node_ = tree_.add(node_, move);
  if (!move) return;
  ++moves_;
  if (move->point) put(*move->point, stone_of(move->side));
  if (unsettled_ != NodeId::None) {
    tree_.edit_setup(std::exchange(unsettled_, NodeId::None)).turn = move->side;
  }
}

void TreeBuilder::set_up(Setup setup, bool keeps_turn) {
  if (setup.empty()) return;
  for (const auto& [point, cell] : setup.placements) put(point, cell);
  unsettled_ = setup.turn || keeps_turn ? NodeId::None : node_;
  if (unsettled_ != NodeId::None) {
    setup.turn = board_.count(Cell::Black) > board_.count(Cell::White) ? Side::White : Side::Black;
  }
  tree_.edit_setup(node_) = std::move(setup);
}

void TreeBuilder::return_to(const Fork& fork) {
  for (; undo_.size() > fork.changes; undo_.pop_back()) {
    board_.set(undo_.back().point, undo_.back().cell);
  }
  // Ids rise along a line, so a later one lies in the variation that ends here.
  if (unsettled_ > fork.node) unsettled_ = NodeId::None;
  node_ = fork.node;
  moves_ = fork.moves;
}

void TreeBuilder::put(Point point, Cell cell) {
  undo_.push_back({point, board_[point]});
  board_.set(point, cell);
}

}  // namespace stonelens::formats
