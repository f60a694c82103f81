#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/search_trace.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"

namespace stonelens::explain {

/// The tree of any search as of one event, for the window and for exports. It refers to a trace,
/// and costs only as much as the nodes that are asked for.
class SearchView {
 public:
  struct Shape {
    ai::NodeIndex parent = ai::kNoNode;
    ai::NodeIndex first_child = 0;
    ai::NodeIndex child_count = 0;  ///< 0 until the search has listed them.
    int ply = 0;
    ai::NodePhase phase = ai::NodePhase::Waiting;
    std::optional<Point> move;
    float share = 0;  ///< Of the parent's visits, in a search that has visits.

    auto children() const { return std::views::iota(first_child, first_child + child_count); }
    bool is_read() const { return phase == ai::NodePhase::Open || phase == ai::NodePhase::Done; }
  };

  struct Look {
    std::string name;
    std::string value;
    std::string window;  ///< "α = 3,  β = ∞", while alpha-beta is at work on it.
    std::string brief;   ///< For where `value` does not fit. May be empty.
  };

  struct Landmarks {
    ai::EventIndex event = 0;
    ai::NodeIndex focus = ai::kRootNode;     ///< The event's node.
    ai::NodeIndex unfolded = ai::kRootNode;  ///< It and all above it show their children.
    ai::NodeIndex followed = ai::kRootNode;  ///< To keep in sight.
    ai::NodeIndex choice = ai::kNoNode;      ///< The move, at the finish.
  };

  virtual ~SearchView() = default;

  /// Null for a typed tree, which is small and known from the start.
  virtual const Position* root() const = 0;
  virtual Landmarks landmarks() const = 0;
  virtual Shape shape(ai::NodeIndex node) const = 0;
  virtual Look look(ai::NodeIndex node) const = 0;
  /// Empty in a typed tree.
  virtual std::vector<Move> line_to(ai::NodeIndex node) const = 0;
  /// A few sentences.
  virtual std::string words(ai::NodeIndex node) const = 0;
  /// The first event that concerns the node.
  virtual std::optional<ai::EventIndex> event_of(ai::NodeIndex node) const = 0;
  /// Whose values a row has: "max", or "X".
  virtual std::string ply_name(int ply) const = 0;
  virtual Tone ply_tone(int ply) const = 0;
  /// The event in words.
  virtual Statement statement() const = 0;
  /// How to read the values.
  virtual std::string legend() const = 0;

  /// There must be a root position.
  Board board_at(ai::NodeIndex node) const;
};

/// A column for each node, with leaves side by side and each parent amid its children. A parent is
/// given by its place in the list, which is before its children's, and the first node is the root.
std::vector<float> tidy_columns(std::span<const std::size_t> parents);

}  // namespace stonelens::explain
