#pragma once

#include "ui/context.hpp"
#include "ui/panels/tree_view.hpp"
#include "ui/widgets/text_input.hpp"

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

}  // namespace stonelens::ui
