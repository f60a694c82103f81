#pragma once

#include "ui/context.hpp"
#include "ui/panels/moves_tab.hpp"
#include "ui/panels/why_tab.hpp"

namespace stonelens::ui {

/// The fifth panel, whose tabs hold what need not be in view all the time.
class StudyPanel {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  MovesTab moves_;
  WhyTab why_;
  bool had_chosen_point_ = false;
};

}  // namespace stonelens::ui
