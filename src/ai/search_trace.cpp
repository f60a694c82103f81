#include "ai/search_trace.hpp"

#include <algorithm>
#include <span>

#include "ai/board_tree.hpp"

namespace stonelens::ai {
namespace {

/// The node's best among the children that were backed up before the event.
std::optional<int> best_before(const SearchTrace& trace, const SearchNode& node, EventIndex event) {
  const auto children = std::span(trace.nodes).subspan(node.first_child, node.child_count);
  const auto end = std::ranges::partition_point(children, [&](const SearchNode& child) {
    return child.fate != NodeFate::Pruned && child.left < event;
  });
  if (end == children.begin()) return std::nullopt;
  return trace.events[std::prev(end)->left].best;
}

/// What those children prove of the node. One that was cut short proves nothing: it is only known
/// to be no better for this node than some number.
std::optional<SearchValue> bound_before(const SearchTrace& trace, const SearchNode& node,
                                        EventIndex event) {
  const Bound bound = node.is_max() ? Bound::AtLeast : Bound::AtMost;
  std::optional<SearchValue> proven;
  for (const SearchNode& child :
       std::span(trace.nodes).subspan(node.first_child, node.child_count)) {
    if (child.fate == NodeFate::Pruned || child.left >= event) break;
    if (child.bound != Bound::Exact && child.bound != bound) continue;
    if (!proven || (node.is_max() ? child.value > proven->number : child.value < proven->number))
      proven = {child.value, bound};
  }
  return proven;
}

SearchResult search_board(const Position& position, SearchSettings settings,
                          const std::stop_token& stop, SearchTrace* trace) {
  BoardTree tree(position, settings.depth, settings.weights);
  settings.depth = tree.depth();
  SearchResult result = search_tree(tree, settings, stop, trace);
  result.to_the_end = tree.reaches_the_end();
  result.scale = tree.scale();
  return result;
}

}  // namespace

std::optional<EventIndex> SearchTrace::next_cutoff(EventIndex event) const {
  if (result.cutoffs == 0) return std::nullopt;
  while (++event < events.size()) {
    if (events[event].kind == EventKind::CutOff) return event;
  }
  return std::nullopt;
}

EventIndex SearchTrace::step_over(EventIndex event) const {
  const EventIndex next = std::min(event + 1, last_event());
  for (const EventIndex index : {event, next}) {
    if (events[index].kind == EventKind::Descend && events[index].node != kRootNode)
      return std::min(nodes[events[index].node].left, last_event());
  }
  return next;
}

std::vector<Move> SearchTrace::line_to(NodeIndex node) const {
  std::vector<Move> line(nodes[node].ply);
  for (; node != kRootNode; node = nodes[node].parent) {
    const SearchNode& child = nodes[node];
    line[child.ply - 1] = {child.is_max() ? opponent(root.turn) : root.turn, child.move};
  }
  return line;
}

Position SearchTrace::position_at(NodeIndex node) const {
  Position position = root;
  for (const Move& move : line_to(node)) {
    position.board.set(*move.point, stone_of(move.side));
    position.turn = opponent(move.side);
  }
  return position;
}

NodeState SearchTrace::state_at(NodeIndex node, EventIndex event) const {
  const SearchNode& at = nodes[node];
  if (at.fate == NodeFate::Pruned && at.left <= event) return {NodePhase::Pruned};
  if (at.entered > event) return {};
  NodeState state{.phase = at.left <= event ? NodePhase::Done : NodePhase::Open,
                  .alpha = events[at.entered].alpha,
                  .beta = events[at.entered].beta};
  if (state.phase == NodePhase::Done && node == kRootNode) {
    state.value = result.value;
  } else if (state.phase == NodePhase::Done || (at.child_count == 0 && at.entered < event)) {
    state.value = {at.value, at.bound};
  } else {
    state.value = bound_before(*this, at, event + 1);
  }
  // The window follows one event after the back-up.
  if (const auto best = best_before(*this, at, event); best && result.settings.prunes) {
    if (at.is_max()) {
      state.alpha = std::max(state.alpha, *best);
    } else {
      state.beta = std::min(state.beta, *best);
    }
  }
  return state;
}

SearchTrace trace_search(const Position& position, SearchSettings settings,
                         const std::stop_token& stop) {
  SearchTrace trace{.root = position};
  trace.result = search_board(position, settings, stop, &trace);
  return trace;
}

SearchResult count_search(const Position& position, SearchSettings settings,
                          const std::stop_token& stop) {
  return search_board(position, settings, stop, nullptr);
}

}  // namespace stonelens::ai
