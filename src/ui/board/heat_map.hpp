#pragma once

#include <vector>

#include "explain/heat.hpp"
#include "ui/board/grid.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// One score of every cell, tinted on a log scale: squares where attack leads, discs where defense
/// does.
class HeatMap {
 public:
  HeatMap(const ai::Decision& decision, explain::Heat heat);

  void draw_tints(const Grid& grid) const;
  /// Only the strongest cells get their figure, and none that has a mark.
  void draw_numbers(Context& ui, const Grid& grid, const std::vector<Mark>& marks) const;
  /// Takes its room from the right of the strip.
  void draw_legend(Context& ui, Rect& strip) const;

 private:
  explain::Heat heat_;
  std::vector<explain::HeatSpot> spots_;
};

}  // namespace stonelens::ui
