#include "study/points.hpp"

#include <algorithm>

namespace stonelens {

void map_points(Tree& tree, const std::function<Point(Point)>& map) {
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (const auto& move = tree.move(node); move && move->point)
      tree.set_move(node, {move->side, map(*move->point)});
    if (!tree.setup(node).placements.empty()) {
      for (Placement& placement : tree.edit_setup(node).placements)
        placement.point = map(placement.point);
    }
    if (tree.notes(node).marks.empty()) continue;
    for (Mark& mark : tree.edit_notes(node).marks) {
      mark.at = map(mark.at);
      if (mark.has_two_ends()) mark.to = map(mark.to);
    }
  }
  for (const NodeId node : tree.pages()) {
    Page page = *tree.page(node);
    std::ranges::transform(page.task.answers, page.task.answers.begin(), map);
    tree.set_page(node, std::move(page));
  }
}

std::optional<Bounds> bounds_of(const Tree& tree) {
  std::optional<Bounds> bounds;
  const auto include = [&](Point point) {
    const auto [low, high] = bounds.value_or(Bounds{point, point});
    bounds = {{std::min(low.x, point.x), std::min(low.y, point.y)},
              {std::max(high.x, point.x), std::max(high.y, point.y)}};
  };
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (const auto& move = tree.move(node); move && move->point) include(*move->point);
    for (const Placement& placement : tree.setup(node).placements) include(placement.point);
    for (const Mark& mark : tree.notes(node).marks) {
      include(mark.at);
      if (mark.has_two_ends()) include(mark.to);
    }
  }
  for (const NodeId node : tree.pages())
    std::ranges::for_each(tree.page(node)->task.answers, include);
  return bounds;
}

}  // namespace stonelens
