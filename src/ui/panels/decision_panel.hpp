#pragma once

#include <optional>

#include "ui/context.hpp"

namespace stonelens::ui {

/// The branch, one sentence, and the steps that led there.
class DecisionPanel {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  void draw_steps(Context& ui, const app::Thought& thought);

  std::optional<int> scrolled_to_;
  /// A new decision, or a new height of the list, scrolls to the step that fired.
  std::pair<app::Query, float> followed_;
  int frames_to_follow_ = 0;
};

}  // namespace stonelens::ui
