#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <ranges>
#include <stop_token>
#include <vector>

#include "ai/search_result.hpp"
#include "rules/position.hpp"

/// A search, written down by the search itself so that it can be replayed in both directions.
namespace stonelens::ai {

using NodeIndex = std::uint32_t;
using EventIndex = std::uint32_t;
inline constexpr NodeIndex kRootNode = 0;
inline constexpr NodeIndex kNoNode = std::numeric_limits<NodeIndex>::max();
inline constexpr EventIndex kNever = std::numeric_limits<EventIndex>::max();

enum class NodeFate : std::uint8_t {
  Unreached,  ///< The search was capped or stopped before it.
  Visited,
  Pruned,  ///< Never read.
  FromTable,
};

struct SearchNode {
  NodeIndex parent = kNoNode;
  NodeIndex first_child = 0;
  EventIndex entered = kNever;  ///< Its `Descend`.
  /// Its `BackUp`, the root's `Finish`, or the `CutOff` that pruned it.
  EventIndex left = kNever;
  std::uint32_t visited = 0;  ///< The nodes visited in its subtree, itself included.
  int value = 0;              ///< Final. Without meaning unless it was entered and left.
  std::uint16_t child_count = 0;
  Point move;  ///< Without meaning at the root.
  std::uint8_t ply = 0;
  NodeFate fate = NodeFate::Unreached;
  Bound bound = Bound::Exact;

  bool is_max() const { return ply % 2 == 0; }
  /// Their indexes, in the order of the search.
  auto children() const { return std::views::iota(first_child, first_child + child_count); }
};

enum class EventKind : std::uint8_t {
  Descend,   ///< Into the node, with the window `alpha`, `beta`.
  Evaluate,  ///< The node is a leaf, for the reason in `leaf`.
  TableHit,
  BackUp,  ///< The node hands its value to its parent, whose best so far is then `best`.
  Update,  ///< The node's alpha rose, or its beta fell, to give the window `alpha`, `beta`.
  CutOff,  ///< The node's window has closed, and its other children are pruned.
  Finish,  ///< At the root, and always the last event.
};

enum class LeafKind : std::uint8_t { Won, Full, DepthLimit, NoLegalMove };

/// The value that a leaf, a table hit or a back-up speaks of is that of its node.
struct SearchEvent {
  NodeIndex node = kRootNode;
  EventKind kind = EventKind::Descend;
  LeafKind leaf = LeafKind::Won;
  bool improves = false;  ///< For `BackUp`: the node is its parent's new best.
  int alpha = -kInfinity;
  int beta = kInfinity;
  int best = 0;
};

enum class NodePhase : std::uint8_t { Waiting, Open, Done, Pruned };

/// A node just after some event.
struct NodeState {
  NodePhase phase = NodePhase::Waiting;
  /// While it is open, the bound that its children have proven so far.
  std::optional<SearchValue> value;
  int alpha = -kInfinity;  ///< Both stay infinite in a search that does not prune.
  int beta = kInfinity;
};

struct SearchTrace {
  Position root;
  SearchResult result;
  std::vector<SearchNode> nodes;
  std::vector<SearchEvent> events;
  bool is_typed = false;  ///< Of a `TypedTree`: it has no position, and its moves are no points.

  EventIndex last_event() const { return static_cast<EventIndex>(events.size() - 1); }
  /// The nearest cut-off after the event.
  std::optional<EventIndex> next_cutoff(EventIndex event) const;
  /// The next event. If this one or that one descends below the root, the matching back-up.
  EventIndex step_over(EventIndex event) const;

  /// The moves from the root to the node.
  std::vector<Move> line_to(NodeIndex node) const;
  Position position_at(NodeIndex node) const;
  /// Takes time logarithmic in the node's children.
  NodeState state_at(NodeIndex node, EventIndex event) const;
};

SearchTrace trace_search(const Position& position, SearchSettings settings,
                         const std::stop_token& stop = {});

/// The same search with the same counts, without the memory for a trace.
SearchResult count_search(const Position& position, SearchSettings settings,
                          const std::stop_token& stop = {});

}  // namespace stonelens::ai
