#pragma once

#include <optional>

#include "ui/context.hpp"
#include "ui/lab/tree_plan.hpp"

namespace stonelens::ui {

/// The search as a tree that pans, zooms and folds, and follows the step that is shown.
class TreeCanvas {
 public:
  void draw(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event, const Rect& area);
  void zoom_by(float factor);
  /// Shows all the open nodes, from the next frame on.
  void zoom_to_fit() { must_fit_ = true; }

 private:
  ImVec2 pitch(const Context& ui) const;
  Rect card_at(const Context& ui, float x, int ply) const;
  void fit(const Context& ui, const ai::SearchTrace& trace,
           const std::vector<TreePlan::Item>& items);
  void follow(const Context& ui, const TreePlan::Item& item, int ply);
  void draw_ply_names(Context& ui, const Rect& margin, int deepest) const;
  void read_mouse(const Context& ui);
  void draw_item(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event,
                 const TreePlan::Item& item);

  TreePlan plan_;
  Rect area_;
  /// What lies in the middle of the area, in columns and plies.
  ImVec2 center_;
  float zoom_ = 1;
  std::optional<ai::EventIndex> followed_;
  bool must_fit_ = false;
  bool is_hovered_ = false;
  bool was_clicked_ = false;
};

}  // namespace stonelens::ui
