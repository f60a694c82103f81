#include "explain/search/minimax_view.hpp"

#include "ai/typed_tree.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {

using ai::NodePhase;

SearchView::Landmarks MinimaxView::landmarks() const {
  const ai::SearchEvent& event = trace_.events[event_];
  Landmarks marks{event_, event.node, event.node, event.node};
  // A node that hands its value up is done, and its children have had their turn.
  if (event.kind == ai::EventKind::BackUp) marks.unfolded = trace_.nodes[event.node].parent;
  if (event.kind != ai::EventKind::Finish) return marks;
  for (const ai::NodeIndex child : trace_.nodes[ai::kRootNode].children()) {
    if (trace_.nodes[child].move == trace_.result.best) marks.choice = child;
  }
  return marks;
}

SearchView::Shape MinimaxView::shape(ai::NodeIndex index) const {
  const ai::SearchNode& node = trace_.nodes[index];
  Shape shape{.parent = node.parent, .first_child = node.first_child, .ply = node.ply};
  if (trace_.is_typed || node.entered <= event_) shape.child_count = node.child_count;
  if (node.entered <= event_) shape.phase = NodePhase::Open;
  if (node.left <= event_)
    shape.phase = node.fate == ai::NodeFate::Pruned ? NodePhase::Pruned : NodePhase::Done;
  if (index != ai::kRootNode) shape.move = node.move;
  return shape;
}

SearchView::Look MinimaxView::look(ai::NodeIndex index) const {
  const ai::SearchNode& node = trace_.nodes[index];
  const ai::ValueScale scale = trace_.result.scale;
  ai::NodeState state = trace_.state_at(index, event_);
  Look look{index == ai::kRootNode ? tr("now") : say_(node.move)};
  if (trace_.is_typed) look.name = ai::typed_node_name(node.move);
  if (trace_.is_typed && node.child_count == 0) state.value = {node.value};
  if (state.value) look.value = value_text(*state.value, scale);
  if (state.phase == NodePhase::Open && trace_.result.settings.prunes) {
    look.window = fmt::format("α = {},  β = {}", value_text({state.alpha}, scale),
                              value_text({state.beta}, scale));
  }
  return look;
}

std::vector<Move> MinimaxView::line_to(ai::NodeIndex index) const {
  return trace_.is_typed ? std::vector<Move>() : trace_.line_to(index);
}

std::string MinimaxView::words(ai::NodeIndex index) const {
  const ai::SearchNode& node = trace_.nodes[index];
  const NodePhase phase = shape(index).phase;
  std::string place;
  if (!trace_.is_typed) {
    place = index == ai::kRootNode
                ? tr("The position on the board.")
                : tr("After {moves}.", "moves"_a = line_in_words(line_to(index), say_));
  }
  if (phase == NodePhase::Pruned)
    return sentences({place, tr("Pruned: the search never reads it.")});
  if (phase == NodePhase::Waiting) return sentences({place, tr("Not searched yet.")});
  std::string effort;
  if (phase == NodePhase::Done) {
    effort = node.fate == ai::NodeFate::FromTable
                 ? tr("The table knew its value.")
                 : trn("Its value took {n} node.", "Its value took {n} nodes.", node.visited);
  }
  return sentences({place, node.is_max() ? tr("A max node.") : tr("A min node."), effort});
}

std::optional<ai::EventIndex> MinimaxView::event_of(ai::NodeIndex index) const {
  const ai::SearchNode& node = trace_.nodes[index];
  return node.left == ai::kNever ? std::nullopt : std::optional(std::min(node.entered, node.left));
}

std::string MinimaxView::ply_name(int ply) const {
  return ply % 2 == 0 ? tr("max") : tr("min");
}

Statement MinimaxView::statement() const {
  return describe_event(trace_, event_, say_);
}

std::string MinimaxView::legend() const {
  if (trace_.is_typed) return tr("Max takes the highest value, and min the lowest.");
  return tr("A positive value favors {maximizer} (max), and a negative one {minimizer} (min).",
            "maximizer"_a = say_(trace_.root.turn),
            "minimizer"_a = say_(opponent(trace_.root.turn)));
}

}  // namespace stonelens::explain
