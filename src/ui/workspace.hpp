#pragma once

#include "ui/board/board_view.hpp"
#include "ui/context.hpp"
#include "ui/panels/decision_panel.hpp"
#include "ui/panels/study_panel.hpp"

namespace stonelens::ui {

/// Places the board and the panels, and has each drawn.
class Workspace {
 public:
  void draw(Context& ui, Rect area);
  BoardView& board() { return board_; }

 private:
  void draw_board(Context& ui, Rect area);
  void draw_analysis(Context& ui, Rect area, bool two_columns);
  void draw_two_columns(Context& ui, Rect area);
  void draw_one_column(Context& ui, const Rect& area);

  BoardView board_;
  DecisionPanel decision_;
  StudyPanel study_;
};

}  // namespace stonelens::ui
