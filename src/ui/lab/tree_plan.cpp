#include "ui/lab/tree_plan.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

namespace stonelens::ui {
namespace {

std::vector<ai::NodeIndex> ancestry(const ai::SearchTrace& trace, ai::NodeIndex node) {
  std::vector<ai::NodeIndex> path;
  for (; node != ai::kNoNode; node = trace.nodes[node].parent) path.push_back(node);
  return path;
}

/// Which of a node's children stands right below it, from 0. A wide family slides along with the
/// search, so that the child at work stays in view with its parent.
float middle_child(const ai::SearchTrace& trace, ai::NodeIndex index, ai::EventIndex event) {
  constexpr int kWidestStillFamily = 9;
  const ai::SearchNode& node = trace.nodes[index];
  const float middle = static_cast<float>(node.child_count - 1) / 2;
  if (std::cmp_less_equal(node.child_count, kWidestStillFamily)) return middle;
  const bool is_finished = index == ai::kRootNode && event == trace.last_event();
  float at_work = 0;
  float place = 0;
  for (const ai::NodeIndex child : node.children()) {
    if (is_finished ? trace.nodes[child].move == trace.result.best
                    : trace.nodes[child].entered <= event)
      at_work = place;
    place += 1;
  }
  return std::clamp(middle, at_work - 1, at_work + 1);
}

}  // namespace

void TreePlan::reveal(const ai::SearchTrace& trace, ai::NodeIndex node) {
  for (const ai::NodeIndex above : ancestry(trace, node)) chosen_.erase(above);
}

std::vector<TreePlan::Item> TreePlan::lay_out(const ai::SearchTrace& trace, ai::EventIndex event,
                                              ai::NodeIndex focus) const {
  constexpr float kFamilyGap = 0.4F;
  const std::vector<ai::NodeIndex> path = ancestry(trace, focus);
  std::vector<Item> items = {{}};
  // Row by row, each family goes below its parent, or as near as the family before it allows.
  float free_from = -FLT_MAX;
  int ply = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item item = items[i];
    const ai::SearchNode& node = trace.nodes[item.node];
    const auto chosen = chosen_.find(item.node);
    const bool wanted =
        chosen == chosen_.end() ? std::ranges::count(path, item.node) > 0 : chosen->second;
    if (!wanted || node.child_count == 0 || node.entered > event) continue;
    items[i].is_open = true;
    if (std::exchange(ply, node.ply) != node.ply) free_from = -FLT_MAX;
    float x = std::max(free_from, item.x - middle_child(trace, item.node, event));
    for (const ai::NodeIndex child : node.children()) items.push_back({child, x++, item.x});
    free_from = x + kFamilyGap;
  }
  return items;
}

}  // namespace stonelens::ui
