#pragma once

#include <cstdint>

#include "ui/context.hpp"
#include "ui/edit/tree_layout.hpp"

namespace stonelens::ui {

/// The drawn variation tree. A click goes to a move, and a right-click offers to promote or delete.
class TreeView {
 public:
  void draw(Context& ui, float most_height);

 private:
  void draw_items(Context& ui, ImVec2 pitch);
  void draw_menu(Context& ui) const;

  TreeLayout layout_;
  std::uint64_t laid_out_view_ = 0;
  float width_ = 0;
  int frames_to_follow_ = 0;
  NodeId menu_node_ = NodeId::Root;
};

}  // namespace stonelens::ui
