#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "ui/context.hpp"

namespace stonelens::ui {

/// The notices, above everything else, where they cover the least. A click dismisses one.
class Toasts {
 public:
  /// After all else of the frame.
  void draw(Context& ui);
  /// The id of the notice at this place.
  std::optional<int> at(ImVec2 place) const;

 private:
  std::vector<std::pair<int, Rect>> boxes_;
  ImVec2 corner_;
  /// The stack's height, its newest notice, and the dialog's and the screen's size when it was
  /// placed.
  std::array<float, 5> placed_for_{};
  int frames_to_place_ = 0;
};

}  // namespace stonelens::ui
