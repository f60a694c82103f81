#pragma once

#include "app/session.hpp"
#include "ui/board/board_view.hpp"
#include "ui/columns.hpp"
#include "ui/context.hpp"
#include "ui/edit/panels.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/learn/panels.hpp"

namespace stonelens::ui {

/// Places the board and each workspace's panels, and has them drawn.
class Workspace {
 public:
  void draw(Context& ui, const app::Session& session, Rect area);
  BoardView& board() { return board_; }

 private:
  void draw_board(Context& ui, const app::Session& session, Rect area);
  /// Draws the workspace's own bar, if it has one, and takes that off the area.
  Columns arrange(Context& ui, const app::Session& session, Rect& area);
  Columns explain_panels(const app::Session& session);
  Columns analyze_panels(const app::Session& session);
  Columns lab_panels(const app::Session& session);
  Columns learn_panels(const app::Session& session);
  Slot decision_slot(const app::Session& session, float app::Layout::* share);
  Slot study_slot(const app::Session& session);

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
