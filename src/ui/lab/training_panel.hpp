#pragma once

#include <string>

#include "app/lab/training.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The box of the position shown, or what the finished game changes.
void draw_matchbox(Context& ui, const app::Training& training, const ai::Recipe& pupil);

/// Games against another AI, and the learning curve.
class TrainingPanel {
 public:
  void draw(Context& ui, const app::Training& training, const Rect& area);

 private:
  void draw_setup(Context& ui, const app::Training& training);

  std::string opponent_ = "random";
  std::size_t length_ = 1;
};

}  // namespace stonelens::ui
