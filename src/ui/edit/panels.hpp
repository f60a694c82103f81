#pragma once

#include "app/analyze/review.hpp"
#include "app/explain/explain.hpp"
#include "ui/context.hpp"
#include "ui/edit/tree_layout.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/text_input.hpp"

/// The panel of the study itself, which Explain, Analyze and Learn share.
namespace stonelens::ui {

/// The drawn variation tree. A click goes to a move, and a right-click offers to promote or delete.
class TreeView {
 public:
  /// A review puts its signs on the moves.
  void draw(Context& ui, const app::Review& review, float most_height);

 private:
  void draw_items(Context& ui, const app::Review& review, ImVec2 pitch);
  void point_at(Context& ui, NodeId node);
  void draw_menu(Context& ui) const;

  TreeLayout layout_;
  std::uint64_t laid_out_view_ = 0;
  TreeBands bands_;
  float height_ = 0;
  int frames_to_follow_ = 0;
  NodeId menu_node_ = NodeId::Root;
};

/// The fifth panel, whose tabs hold what need not be in view all the time.
class StudyPanel {
 public:
  void draw(Context& ui, const app::Explain& explain, const app::Review& review, const Rect& area);

 private:
  /// The variation tree, who played, and the note on the move shown.
  void draw_moves(Context& ui, const app::Review& review);
  void draw_note(Context& ui);

  TreeView tree_;
  TextArea editor_;
  /// The move whose note is being written.
  std::optional<std::pair<std::uint64_t, NodeId>> editing_;
  int frames_editing_ = 0;
  WhyTab why_;
  bool had_chosen_point_ = false;
};

}  // namespace stonelens::ui
