#pragma once

#include <string>

#include "ui/context.hpp"

namespace stonelens::ui {

/// Plays the AI that is shown against another, and rates it.
class MatchTab {
 public:
  void draw(Context& ui);

 private:
  void draw_setup(Context& ui);

  std::string opponent_;
  std::size_t length_ = 1;
};

}  // namespace stonelens::ui
