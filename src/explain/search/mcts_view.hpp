#pragma once

#include "ai/mcts_trace.hpp"
#include "explain/search/search_view.hpp"

namespace stonelens::explain {

/// The arithmetic of UCT for the children of one node.
struct UctTable {
  struct Row {
    ai::NodeIndex node = ai::kRootNode;
    std::string move;
    /// Wins over visits, that as a number, the term of exploration, and their sum.
    std::array<std::string, 4> figures;
    float share = 0;         ///< Of the parent's visits.
    bool is_marked = false;  ///< The event goes through it, or it is the move.
  };

  std::string formula;  ///< With the parent's visits put in.
  std::string short_formula;
  std::vector<Row> rows;
};

/// A Monte Carlo tree search.
class MctsView final : public SearchView {
 public:
  /// The tallies are those after the event's `rounds_counted`.
  MctsView(const ai::MctsTrace& trace, ai::EventIndex event, std::span<const ai::Tally> tallies,
           const Voice& say)
      : trace_(trace), index_(event), event_(trace.event(event)), tallies_(tallies), say_(say) {}

  const Position* root() const override { return &trace_.root; }
  Landmarks landmarks() const override;
  Shape shape(ai::NodeIndex index) const override;
  Look look(ai::NodeIndex index) const override;
  std::vector<Move> line_to(ai::NodeIndex index) const override { return trace_.line_to(index); }
  std::string words(ai::NodeIndex index) const override;
  std::optional<ai::EventIndex> event_of(ai::NodeIndex index) const override;
  std::string ply_name(int ply) const override;
  Tone ply_tone(int ply) const override;
  Statement statement() const override;
  std::string legend() const override;

  const ai::MctsEvent& event() const { return event_; }
  /// Of the node that chooses at this event, and else of the root.
  UctTable table() const;

 private:
  bool is_in_tree(ai::NodeIndex index) const;
  ai::Uct uct_below(ai::NodeIndex parent) const;
  std::string uct_in_words(ai::NodeIndex index) const;
  std::string name_of(ai::NodeIndex index) const;
  std::string selection_in_words() const;
  std::string expansion_in_words() const;
  std::string simulation_in_words() const;
  Statement describe_back_up() const;
  Statement describe_choice() const;

  const ai::MctsTrace& trace_;
  ai::EventIndex index_;
  ai::MctsEvent event_;
  std::span<const ai::Tally> tallies_;
  Voice say_;
};

}  // namespace stonelens::explain
