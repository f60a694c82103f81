#include "solver/threat/graph.hpp"

#include <utility>

namespace stonelens::solver::threat {

Graph::Graph(SharedBudget& budget) : nodes_(budget), edges_(budget), buckets_(budget) {
  buckets_.add(NodeId::None);
}

void Graph::set_edges(Node& node, std::span<const Edge> edges) {
  node.first_edge = edges_.add_all(edges);
  node.edge_count = static_cast<std::uint16_t>(edges.size());
}

NodeId Graph::find(std::uint64_t key) {
  NodeId id = bucket(key);
  while (id != NodeId::None && (*this)[id].key != key) id = (*this)[id].next_in_bucket;
  return id;
}

NodeId Graph::find_or_add(std::uint64_t key) {
  if (const NodeId known = find(key); known != NodeId::None) return known;
  const NodeId id{nodes_.add({.key = key})};
  link(id);
  split_bucket();
  return id;
}

NodeId& Graph::bucket(std::uint64_t key) {
  const auto low = static_cast<std::uint32_t>(key);
  const bool is_split = (low & (round_size_ - 1)) < next_split_;
  return buckets_[low & ((is_split ? 2 * round_size_ : round_size_) - 1)];
}

void Graph::link(NodeId id) {
  Node& node = (*this)[id];
  node.next_in_bucket = std::exchange(bucket(node.key), id);
}

void Graph::split_bucket() {
  buckets_.add(NodeId::None);
  NodeId id = std::exchange(buckets_[next_split_], NodeId::None);
  if (++next_split_ == round_size_) {
    round_size_ *= 2;
    next_split_ = 0;
  }
  while (id != NodeId::None) link(std::exchange(id, (*this)[id].next_in_bucket));
}

}  // namespace stonelens::solver::threat
