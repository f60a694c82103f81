#include "study/tree.hpp"

#include <bit>
#include <mutex>
#include <span>
#include <utility>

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

std::mutex checkpoint_mutex;

/// They lie further apart as the games that they hold grow.
bool is_checkpoint(unsigned depth) {
  return depth > 0 && (depth & (std::max(1024U, std::bit_floor(depth) / 8) - 1)) == 0;
}

/// Before the last set-up only the stones matter, which spares judging each position.
void replay(const Tree& tree, std::span<const NodeId> line, Game& game) {
  std::size_t judged_from = line.size();
  while (judged_from > 0 &&
         (tree.move(line[judged_from - 1]) || tree.setup(line[judged_from - 1]).empty()))
    --judged_from;
  Position position = game.position();
  std::vector<Move> moves;
  for (const NodeId node : line.first(judged_from)) {
    if (const auto& move = tree.move(node)) {
      if (move->point) position.board.set(*move->point, stone_of(move->side));
      position.turn = opponent(move->side);
      moves.push_back(*move);
    } else {
      const Setup& setup = tree.setup(node);
      for (const auto& [point, cell] : setup.placements) position.board.set(point, cell);
      position.turn = setup.turn.value_or(position.turn);
    }
  }
  if (judged_from > 0) game.set_up_after(moves, position.board, position.turn);
  for (const NodeId node : line.subspan(judged_from)) {
    if (const auto& move = tree.move(node)) game.play(*move);
  }
}

}  // namespace

Tree::Tree() : blocks_{std::make_shared<HeldBlock>(Block{.nodes = {Node{}}})} {}

Tree::Tree(const Tree& other) : pages_(other.pages_) {
  for (const auto& theirs : other.blocks_)
    blocks_.push_back(std::make_shared<HeldBlock>(Block(*theirs)));
}

Tree Tree::shared_copy() const {
  Tree copy;
  for (const auto& held : blocks_) held->is_shared = true;
  copy.blocks_ = blocks_;
  copy.pages_ = pages_;
  const std::scoped_lock lock(checkpoint_mutex);
  copy.checkpoints_ = checkpoints_;
  return copy;
}

Tree::Block& Tree::own(NodeId node) {
  auto& held = blocks_[index_of(node) / kBlockSize];
  if (held->is_shared) held = std::make_shared<HeldBlock>(Block(*held));
  return *held;
}

std::size_t Tree::id_count() const {
  return ((blocks_.size() - 1) * kBlockSize) + blocks_.back()->nodes.size();
}

NodeId Tree::last_child(NodeId node) const {
  return first_child(node) == NodeId::None ? NodeId::None : at(first_child(node)).previous;
}

NodeId Tree::previous_sibling(NodeId node) const {
  return node == NodeId::Root || first_child(parent(node)) == node ? NodeId::None
                                                                   : at(node).previous;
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
  return at(line_start(node)).line;
}

bool Tree::leads_to(NodeId from, NodeId to) const {
  for (; line_start(to) > from; to = parent(line_start(to))) {
    if (at(line_start(to)).previous == NodeId::None) return false;
  }
  return line_start(to) == line_start(from) && from <= to;
}

const Notes& Tree::notes(NodeId node) const {
  static const Notes kEmpty;
  return at(node).notes == kNoNotes ? kEmpty : block(node).notes[at(node).notes];
}

const Setup& Tree::setup(NodeId node) const {
  return value_or_empty(block(node).setups, node);
}

const std::vector<ForeignProperty>& Tree::foreign(NodeId node) const {
  return value_or_empty(block(node).foreign, node);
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
  const auto node = static_cast<NodeId>(id_count());
  if (index_of(node) % kBlockSize == 0)
    blocks_.emplace_back(std::make_shared<HeldBlock>(Block{}))->nodes.reserve(kBlockSize);
  own(node).nodes.push_back({.parent = parent,
                             .line = node,
                             .depth = depth(parent) + 1,
                             .move_number = move_number(parent) + (move ? 1 : 0),
                             .move = move});
  link(node, last_child(parent));
  return node;
}

void Tree::set_move(NodeId node, const Move& move) {
  checkpoints_.erase(checkpoints_.lower_bound(node), checkpoints_.end());
  if (std::exchange(edit(node).move, move)) return;
  for (std::size_t id = std::max<std::size_t>(index_of(node), 1); id < id_count(); ++id) {
    Node& later = edit(static_cast<NodeId>(id));
    later.move_number = move_number(later.parent) + (later.move ? 1 : 0);
  }
}

Notes& Tree::edit_notes(NodeId node) {
  std::vector<Notes>& all = own(node).notes;
  if (at(node).notes == kNoNotes) {
    edit(node).notes = static_cast<std::uint16_t>(all.size());
    all.emplace_back();
  }
  return all[at(node).notes];
}

Setup& Tree::edit_setup(NodeId node) {
  checkpoints_.erase(checkpoints_.lower_bound(node), checkpoints_.end());
  return own(node).setups[node];
}

/// Makes `from` and its first children the rest of the line that begins on `start`.
void Tree::join_line(NodeId start, NodeId from) {
  for (; first_child(from) != NodeId::None; from = first_child(from)) edit(from).line = start;
  edit(from).line = start;
  edit(start).line = from;
}

void Tree::set_first_child(NodeId node, NodeId child) {
  const NodeId old = std::exchange(edit(node).first_child, child);
  if (old != NodeId::None) join_line(old, old);
  join_line(line_start(node), node);
}

void Tree::unlink(NodeId node) {
  assert(node != NodeId::Root);
  const NodeId first = first_child(parent(node));
  const NodeId next = next_sibling(node);
  const NodeId previous = at(node).previous;
  edit(next == NodeId::None ? first : next).previous = previous;
  edit(node).previous = NodeId::None;
  if (node == first) {
    set_first_child(parent(node), next);
  } else {
    edit(previous).next_sibling = next;
  }
}

void Tree::link(NodeId node, NodeId behind) {
  const NodeId first = first_child(parent(node));
  const NodeId next = behind == NodeId::None ? first : next_sibling(behind);
  edit(node).next_sibling = next;
  edit(node).previous =
      first == NodeId::None
          ? node
          : std::exchange(edit(next == NodeId::None ? first : next).previous, node);
  if (behind == NodeId::None) {
    set_first_child(parent(node), node);
  } else {
    edit(behind).next_sibling = node;
  }
}

void Tree::reserve(std::size_t nodes, std::size_t nodes_with_notes) {
  own(NodeId::Root).notes.reserve(std::min(nodes_with_notes, kBlockSize));
  own(NodeId::Root).nodes.reserve(std::min(nodes, kBlockSize));
}

Game game_at(const Tree& tree, const RuleSet& rules, NodeId node) {
  constexpr std::size_t kMostCheckpoints = 128;
  std::shared_ptr<const Game> start;
  std::vector<NodeId> line;
  for (; node != NodeId::None; line.push_back(node), node = tree.parent(node)) {
    if (!is_checkpoint(tree.depth(node))) continue;
    const std::scoped_lock lock(checkpoint_mutex);
    const auto known = tree.checkpoints_.find(node);
    if (known == tree.checkpoints_.end() || known->second->position().rules != rules) continue;
    start = known->second;
    break;
  }
  std::ranges::reverse(line);
  Game game = start ? *start : Game(rules);
  auto done = line.begin();
  for (auto step = line.begin(); step != line.end(); ++step) {
    if (!is_checkpoint(tree.depth(*step))) continue;
    replay(tree, {std::exchange(done, step + 1), step + 1}, game);
    auto kept = std::make_shared<const Game>(game);
    const std::scoped_lock lock(checkpoint_mutex);
    if (tree.checkpoints_.size() == kMostCheckpoints) tree.checkpoints_.clear();
    tree.checkpoints_[*step] = std::move(kept);
  }
  replay(tree, {done, line.end()}, game);
  return game;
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
