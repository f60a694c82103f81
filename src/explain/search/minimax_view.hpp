#pragma once

#include "explain/search/search_view.hpp"

namespace stonelens::explain {

/// Minimax or alpha-beta, on a board or in a typed tree.
class MinimaxView final : public SearchView {
 public:
  MinimaxView(const ai::SearchTrace& trace, ai::EventIndex event, const Voice& say)
      : trace_(trace), event_(event), say_(say) {}

  const Position* root() const override { return trace_.is_typed ? nullptr : &trace_.root; }
  Landmarks landmarks() const override;
  Shape shape(ai::NodeIndex index) const override;
  Look look(ai::NodeIndex index) const override;
  std::vector<Move> line_to(ai::NodeIndex index) const override;
  std::string words(ai::NodeIndex index) const override;
  std::optional<ai::EventIndex> event_of(ai::NodeIndex index) const override;
  std::string ply_name(int ply) const override;
  Tone ply_tone(int ply) const override { return ply % 2 == 0 ? Tone::Attack : Tone::Defense; }
  Statement statement() const override;
  std::string legend() const override;

 private:
  const ai::SearchTrace& trace_;
  ai::EventIndex event_;
  Voice say_;
};

}  // namespace stonelens::explain
