#pragma once

#include "ui/board/board_view.hpp"
#include "ui/columns.hpp"
#include "ui/context.hpp"
#include "ui/learn/page_editor.hpp"
#include "ui/panels/decision_panel.hpp"
#include "ui/panels/recipe_panel.hpp"
#include "ui/panels/study_panel.hpp"
#include "ui/panels/trial_panel.hpp"
#include "ui/search/search_panel.hpp"

namespace stonelens::ui {

/// Places the board and each workspace's panels, and has them drawn.
class Workspace {
 public:
  void draw(Context& ui, Rect area);
  BoardView& board() { return board_; }

 private:
  void draw_board(Context& ui, Rect area);
  /// Draws the workspace's own bar, if it has one, and takes that off the area.
  Columns arrange(Context& ui, Rect& area);
  Columns explain_panels(const app::State& state);
  Columns analyze_panels(const app::State& state);
  Columns lab_panels(const app::State& state);
  Columns learn_panels(const app::State& state);
  Slot decision_slot(float app::Layout::* share);
  Slot study_slot();

  app::Workspace shown_ = app::Workspace::Explain;
  BoardView board_;
  DecisionPanel decision_;
  StudyPanel study_;
  RecipePanel recipe_;
  TrialPanel trial_;
  SearchPanel search_;
  PageEditor page_editor_;
};

}  // namespace stonelens::ui
