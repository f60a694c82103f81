#pragma once

#include "app/explain/explain.hpp"
#include "ui/context.hpp"
#include "ui/edit/tree_view.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/text_input.hpp"

/// The panel of the study itself, which Explain, Analyze and Learn share.
namespace stonelens::ui {

/// The variation tree, who played, and the note on the move shown.
class MovesTab {
 public:
  void draw(Context& ui);

 private:
  void draw_note(Context& ui);

  TreeView tree_;
  TextArea editor_;
  /// The move whose note is being written.
  std::optional<std::pair<std::uint64_t, NodeId>> editing_;
  int frames_editing_ = 0;
};

/// The fifth panel, whose tabs hold what need not be in view all the time.
class StudyPanel {
 public:
  void draw(Context& ui, const app::Explain& explain, const Rect& area);

 private:
  MovesTab moves_;
  WhyTab why_;
  bool had_chosen_point_ = false;
};

}  // namespace stonelens::ui
