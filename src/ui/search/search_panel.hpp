#pragma once

#include <optional>
#include <string>

#include "ui/context.hpp"
#include "ui/search/tree_canvas.hpp"

namespace stonelens::ui {

/// Minimax and alpha-beta, one step at a time.
class SearchPanel {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  void draw_caption(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event);
  void draw_jumps(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event);

  TreeCanvas canvas_;
  int serial_ = 0;
  /// The back-up at which the learner is asked whether a cut-off follows.
  std::optional<ai::EventIndex> question_;
  /// What to say of the guess, at the event that settled it.
  std::optional<std::pair<ai::EventIndex, bool>> guess_;
};

}  // namespace stonelens::ui
