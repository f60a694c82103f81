#include "study/tree.hpp"

#include <algorithm>

namespace stonelens {
namespace {

template <class Value>
const Value& value_or_empty(const std::map<NodeId, Value>& table, NodeId node) {
  static const Value kEmpty;
  const auto found = table.find(node);
  return found == table.end() ? kEmpty : found->second;
}

bool same_page(const Page* left, const Page* right) {
  return left == nullptr || right == nullptr ? left == right : *left == *right;
}

bool same_node(const Tree& left, NodeId a, const Tree& right, NodeId b) {
  return (left.first_child(a) == NodeId::None) == (right.first_child(b) == NodeId::None) &&
         (left.next_sibling(a) == NodeId::None) == (right.next_sibling(b) == NodeId::None) &&
         left.move(a) == right.move(b) && left.notes(a).comment == right.notes(b).comment &&
         std::ranges::is_permutation(left.notes(a).marks, right.notes(b).marks) &&
         std::ranges::is_permutation(left.setup(a).placements, right.setup(b).placements) &&
         left.setup(a).turn == right.setup(b).turn && left.foreign(a) == right.foreign(b) &&
         same_page(left.page(a), right.page(b));
}

}  // namespace

NodeId Tree::previous_sibling(NodeId node) const {
  if (node == NodeId::Root) return NodeId::None;
  NodeId previous = NodeId::None;
  for (NodeId child = first_child(parent(node)); child != node; child = next_sibling(child))
    previous = child;
  return previous;
}

std::vector<NodeId> Tree::children(NodeId node) const {
  std::vector<NodeId> result;
  for (NodeId child = first_child(node); child != NodeId::None; child = next_sibling(child))
    result.push_back(child);
  return result;
}

NodeId Tree::child_with(NodeId node, const Move& move) const {
  NodeId child = first_child(node);
  while (child != NodeId::None && at(child).move != move) child = next_sibling(child);
  return child;
}

NodeId Tree::next_in_order(NodeId node, NodeId top) const {
  if (first_child(node) != NodeId::None) return first_child(node);
  while (node != top && next_sibling(node) == NodeId::None) node = parent(node);
  return node == top ? NodeId::None : next_sibling(node);
}

std::vector<NodeId> Tree::path_to(NodeId node) const {
  std::vector<NodeId> path;
  for (; node != NodeId::None; node = parent(node)) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

NodeId Tree::line_end(NodeId node) const {
  while (first_child(node) != NodeId::None) node = first_child(node);
  return node;
}

const Notes& Tree::notes(NodeId node) const {
  static const Notes kEmpty;
  return at(node).notes == kNoNotes ? kEmpty : notes_[at(node).notes];
}

const Setup& Tree::setup(NodeId node) const {
  return value_or_empty(setups_, node);
}

const std::vector<ForeignProperty>& Tree::foreign(NodeId node) const {
  return value_or_empty(foreign_, node);
}

const Page* Tree::page(NodeId node) const {
  const auto found = pages_.find(node);
  return found == pages_.end() ? nullptr : &found->second;
}

std::vector<NodeId> Tree::pages() const {
  std::vector<NodeId> found;
  for (NodeId node = NodeId::Root; node != NodeId::None && found.size() < pages_.size();
       node = next_in_order(node)) {
    if (pages_.contains(node)) found.push_back(node);
  }
  return found;
}

std::optional<Page> Tree::set_page(NodeId node, std::optional<Page> page) {
  auto old = pages_.extract(node);
  if (page) pages_.emplace(node, *std::move(page));
  return old.empty() ? std::nullopt : std::optional(std::move(old.mapped()));
}

NodeId Tree::add(NodeId parent, std::optional<Move> move) {
  const auto node = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({.parent = parent, .move = move});
  link(node, last_child(parent));
  return node;
}

Notes& Tree::edit_notes(NodeId node) {
  if (at(node).notes == kNoNotes) {
    at(node).notes = static_cast<std::uint32_t>(notes_.size());
    notes_.emplace_back();
  }
  return notes_[at(node).notes];
}

void Tree::unlink(NodeId node) {
  assert(node != NodeId::Root);
  Node& owner = at(parent(node));
  const NodeId previous = previous_sibling(node);
  (previous == NodeId::None ? owner.first_child : at(previous).next_sibling) = next_sibling(node);
  if (owner.last_child == node) owner.last_child = previous;
}

void Tree::link(NodeId node, NodeId behind) {
  Node& owner = at(parent(node));
  NodeId& slot = behind == NodeId::None ? owner.first_child : at(behind).next_sibling;
  at(node).next_sibling = slot;
  slot = node;
  if (owner.last_child == behind) owner.last_child = node;
}

void Tree::reserve(std::size_t nodes, std::size_t nodes_with_notes) {
  nodes_.reserve(nodes);
  notes_.reserve(nodes_with_notes);
}

bool operator==(const Tree& left, const Tree& right) {
  NodeId b = NodeId::Root;
  for (NodeId a = NodeId::Root; a != NodeId::None; a = left.next_in_order(a)) {
    if (!same_node(left, a, right, b)) return false;
    b = right.next_in_order(b);
  }
  return true;
}

}  // namespace stonelens
