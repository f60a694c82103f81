#pragma once

#include "app/session.hpp"
#include "ui/board/board_view.hpp"
#include "ui/context.hpp"
#include "ui/edit/panels.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/learn/panels.hpp"

namespace stonelens::ui {

/// Places the board and each workspace's panels, and has them drawn.
class Workspace {
 public:
  /// Those that remember something between frames.
  struct Panels {
    DecisionPanel decision;
    StudyPanel study;
    RecipePanel recipe;
    TrialPanel trial;
    SearchPanel search;
    PageEditor page_editor;
  };

  void draw(Context& ui, const app::Session& session, Rect area);
  BoardView& board() { return board_; }

 private:
  app::Workspace shown_ = app::Workspace::Explain;
  BoardView board_;
  Panels panels_;
};

}  // namespace stonelens::ui
