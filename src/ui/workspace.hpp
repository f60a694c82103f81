#pragma once

#include "ui/board/board_view.hpp"
#include "ui/panel_choice.hpp"

namespace stonelens::ui {

/// Places the board and the panels, and has them drawn.
class Workspace {
 public:
  void draw(Context& ui, const app::Session& session, Rect area);
  BoardView& board() { return board_; }

 private:
  void draw_beside_search(Context& ui, const app::Session& session, Rect& area);
  void draw_board(Context& ui, const app::Session& session, Rect area);

  app::Workspace shown_ = app::Workspace::Explain;
  BoardView board_;
  Panels panels_;
};

}  // namespace stonelens::ui
