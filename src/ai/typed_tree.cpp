#include "ai/typed_tree.hpp"

#include <algorithm>

#include "ai/tree_search.hpp"

namespace stonelens::ai {
namespace {

constexpr int kNodesInColumn = 100;

Point move_to(int node) {
  return {node / kNodesInColumn, node % kNodesInColumn};
}

int node_after(Point move) {
  return (move.x * kNodesInColumn) + move.y;
}

class TypedGame final : public GameTree {
 public:
  explicit TypedGame(const TypedTree& tree) : nodes_(tree.nodes), gains_(nodes_.size()) {
    std::vector<int> signs(nodes_.size(), -1);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      for (const int child : nodes_[node].children) signs[child] = -signs[node];
    }
    for (std::size_t node = nodes_.size(); node-- > 0;) {
      gains_[node] = nodes_[node].children.empty() ? signs[node] * nodes_[node].value : kInfinity;
      for (const int child : nodes_[node].children)
        gains_[node] = std::min(gains_[node], -gains_[child]);
    }
  }

  std::optional<Leaf> leaf() const override {
    if (!nodes_[path_.back()].children.empty()) return std::nullopt;
    return Leaf{LeafKind::DepthLimit, estimate()};
  }
  int estimate() const override { return nodes_[path_.back()].value; }
  std::vector<Point> moves(bool best_first) const override {
    std::vector<int> children = nodes_[path_.back()].children;
    if (best_first)
      std::ranges::stable_sort(children, std::greater{}, [&](int child) { return gains_[child]; });
    std::vector<Point> points(children.size());
    std::ranges::transform(children, points.begin(), move_to);
    return points;
  }
  std::uint64_t key() const override { return path_.back(); }
  void play(Point move) override { path_.push_back(node_after(move)); }
  void undo(Point /*move*/) override { path_.pop_back(); }

 private:
  const std::vector<TypedTree::Node>& nodes_;
  std::vector<int> gains_;  ///< Each node's true value, for the side that moves to it.
  std::vector<int> path_ = {0};
};

/// Gives the pruned nodes what the search never saw of them.
void complete(SearchTrace& trace, const TypedTree& tree) {
  for (NodeIndex index = 0; index < trace.nodes.size(); ++index) {
    SearchNode& node = trace.nodes[index];
    if (node.fate != NodeFate::Pruned) continue;
    const TypedTree::Node& typed = tree.nodes[node_after(node.move)];
    node.value = typed.value;
    node.first_child = static_cast<NodeIndex>(trace.nodes.size());
    node.child_count = static_cast<std::uint16_t>(typed.children.size());
    SearchNode below{.parent = index,
                     .left = node.left,
                     .ply = static_cast<std::uint8_t>(node.ply + 1),
                     .fate = NodeFate::Pruned};
    for (const int child : typed.children) {
      below.move = move_to(child);
      trace.nodes.push_back(below);
    }
  }
}

}  // namespace

SearchTrace trace_search(const TypedTree& tree, SearchSettings settings) {
  SearchTrace trace{.root = Position(), .is_typed = true};
  TypedGame game(tree);
  trace.result = search_tree(game, settings, {}, &trace);
  trace.result.to_the_end = true;
  // No value stands for a win.
  trace.result.scale = {kInfinity};
  complete(trace, tree);
  trace.result.settings.depth = std::ranges::max(trace.nodes, {}, &SearchNode::ply).ply;
  return trace;
}

std::string typed_node_name(Point move) {
  constexpr int kLetters = 26;
  std::string name;
  for (int rest = node_after(move); rest >= 0; rest = (rest / kLetters) - 1)
    name.insert(name.begin(), static_cast<char>('A' + (rest % kLetters)));
  return name;
}

}  // namespace stonelens::ai
