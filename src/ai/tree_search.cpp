#include "ai/tree_search.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/yield.hpp"

namespace stonelens::ai {
namespace {

struct Window {
  int alpha = -kInfinity;
  int beta = kInfinity;

  bool is_closed() const { return alpha >= beta; }
  /// Whether the value is all that a search in this window needs to know.
  bool is_settled_by(SearchValue value) const {
    if (value.bound == Bound::Exact) return true;
    return value.bound == Bound::AtLeast ? value.number >= beta : value.number <= alpha;
  }
};

/// A node's best child so far, and the range in which its true value must lie. A range tells more
/// than the window does: a node that read all its children is exact even if it failed low.
class Best {
 public:
  explicit Best(bool is_max) : is_max_(is_max), number_(is_max ? -kInfinity : kInfinity) {}

  int number() const { return number_; }
  SearchValue value() const {
    if (low_ == high_) return {number_};
    return {number_, low_ == number_ ? Bound::AtLeast : Bound::AtMost};
  }

  /// Returns whether the child is the new best.
  bool add(SearchValue child) {
    low_ = better(low_, child.bound == Bound::AtMost ? -kInfinity : child.number);
    high_ = better(high_, child.bound == Bound::AtLeast ? kInfinity : child.number);
    const int before = number_;
    number_ = better(number_, child.number);
    return number_ != before;
  }
  void add_unread() {
    low_ = better(low_, -kInfinity);
    high_ = better(high_, kInfinity);
  }

  /// Returns whether the window changed.
  bool narrow(Window& window) const {
    int& limit = is_max_ ? window.alpha : window.beta;
    if (better(limit, number_) == limit) return false;
    limit = number_;
    return true;
  }

 private:
  int better(int one, int other) const {
    return is_max_ ? std::max(one, other) : std::min(one, other);
  }

  bool is_max_;
  int number_;
  int low_ = number_;
  int high_ = number_;
};

/// Writes the trace, or does nothing if there is none.
class Recorder {
 public:
  explicit Recorder(SearchTrace* trace) : trace_(trace) {
    if (trace_ != nullptr) trace_->nodes.emplace_back();
  }

  void note(const SearchEvent& event) {
    if (trace_ == nullptr) return;
    const auto index = static_cast<EventIndex>(trace_->events.size());
    trace_->events.push_back(event);
    SearchNode& node = trace_->nodes[event.node];
    switch (event.kind) {
      case EventKind::Descend:
        node.entered = index;
        node.fate = NodeFate::Visited;
        break;
      case EventKind::TableHit: node.fate = NodeFate::FromTable; break;
      case EventKind::BackUp:
      case EventKind::Finish: node.left = index; break;
      case EventKind::CutOff: prune_below(node, index); break;
      default: break;
    }
  }

  void note(EventKind kind, NodeIndex node, Window window) {
    note({.node = node, .kind = kind, .alpha = window.alpha, .beta = window.beta});
  }

  void add_children(NodeIndex parent, const std::vector<Point>& moves) {
    if (trace_ == nullptr) return;
    std::vector<SearchNode>& nodes = trace_->nodes;
    nodes[parent].first_child = static_cast<NodeIndex>(nodes.size());
    nodes[parent].child_count = static_cast<std::uint16_t>(moves.size());
    const auto ply = static_cast<std::uint8_t>(nodes[parent].ply + 1);
    for (const Point move : moves) nodes.push_back({.parent = parent, .move = move, .ply = ply});
  }

  void conclude(NodeIndex index, SearchValue value, std::uint32_t visited) {
    if (trace_ == nullptr) return;
    SearchNode& node = trace_->nodes[index];
    node.value = value.number;
    node.bound = value.bound;
    node.visited = visited;
  }

 private:
  void prune_below(const SearchNode& node, EventIndex cutoff) {
    for (const NodeIndex index : node.children()) {
      SearchNode& child = trace_->nodes[index];
      if (child.fate != NodeFate::Unreached) continue;
      child.fate = NodeFate::Pruned;
      child.left = cutoff;
    }
  }

  SearchTrace* trace_;
};

class Search {
 public:
  Search(GameTree& tree, SearchSettings settings, const std::stop_token& stop, SearchTrace* trace)
      : tree_(tree), stop_(stop), record_(trace), result_{.settings = settings} {}

  SearchResult run() {
    const SearchValue value = visit(kRootNode, true, {});
    if (value.number != -kInfinity) result_.value = value;
    record_.note({.kind = EventKind::Finish});
    return std::move(result_);
  }

 private:
  SearchValue visit(NodeIndex node, bool is_max, Window window) {
    const std::uint32_t before = result_.nodes++;
    record_.note(EventKind::Descend, node, window);
    const SearchValue value = value_of(node, is_max, window);
    record_.conclude(node, value, result_.nodes - before);
    return value;
  }

  SearchValue value_of(NodeIndex node, bool is_max, Window window) {
    if (const auto leaf = tree_.leaf()) return evaluate(node, *leaf);
    if (result_.settings.uses_table) {
      const auto known = table_.find(tree_.key());
      if (known != table_.end() && window.is_settled_by(known->second)) {
        ++result_.table_hits;
        record_.note(EventKind::TableHit, node, window);
        return known->second;
      }
    }
    const std::vector<Point> moves = tree_.moves(result_.settings.orders_moves);
    if (moves.empty()) return evaluate(node, {LeafKind::NoLegalMove, tree_.estimate()});
    if (node == kRootNode) {
      for (const Point move : moves) result_.moves.push_back({move});
      result_.best = moves.front();
    }
    const SearchValue value = best_of(node, moves, is_max, window);
    if (result_.settings.uses_table) table_[tree_.key()] = value;
    return value;
  }

  SearchValue evaluate(NodeIndex node, Leaf leaf) {
    ++result_.leaves;
    record_.note({.node = node, .kind = EventKind::Evaluate, .leaf = leaf.kind});
    return {leaf.value};
  }

  SearchValue best_of(NodeIndex node, const std::vector<Point>& moves, bool is_max, Window window) {
    const auto count = static_cast<std::uint32_t>(moves.size());
    const NodeIndex first_child = listed_;
    listed_ += count;
    record_.add_children(node, moves);
    Best best(is_max);
    std::uint32_t done = 0;
    for (; done < count && !window.is_closed() && may_go_on(); ++done) {
      tree_.play(moves[done]);
      const SearchValue value = visit(first_child + done, !is_max, window);
      tree_.undo(moves[done]);
      if (result_.end != SearchEnd::Complete) break;

      const bool improves = best.add(value);
      record_.note({.node = first_child + done,
                    .kind = EventKind::BackUp,
                    .improves = improves,
                    .best = best.number()});
      if (node == kRootNode) result_.moves[done].value = value;
      if (node == kRootNode && improves) result_.best = moves[done];
      if (result_.settings.prunes && best.narrow(window))
        record_.note(EventKind::Update, node, window);
    }
    if (done < count) best.add_unread();
    if (done < count && window.is_closed()) {
      ++result_.cutoffs;
      result_.pruned += count - done;
      record_.note(EventKind::CutOff, node, window);
    }
    return best.value();
  }

  bool may_go_on() {
    if (listed_ > kMaxSearchNodes) result_.end = SearchEnd::NodeCap;
    if (should_stop(stop_)) result_.end = SearchEnd::Stopped;
    return result_.end == SearchEnd::Complete;
  }

  GameTree& tree_;
  const std::stop_token& stop_;
  Recorder record_;
  SearchResult result_;
  std::uint32_t listed_ = 1;  ///< The nodes that a trace holds so far.
  std::unordered_map<std::uint64_t, SearchValue> table_;
};

}  // namespace

SearchResult search_tree(GameTree& tree, SearchSettings settings, const std::stop_token& stop,
                         SearchTrace* trace) {
  return Search(tree, settings, stop, trace).run();
}

}  // namespace stonelens::ai
