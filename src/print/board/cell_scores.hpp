#pragma once

#include <optional>
#include <vector>

#include "ai/decision.hpp"
#include "print/board/sheet.hpp"
#include "study/tree.hpp"

namespace stonelens::print {

/// What an empty cell of tic-tac-toe has written on it.
struct CellFigures {
  Point point;
  int attack = 0;
  int defense = 0;
  std::optional<ai::Tally> tally;   ///< Shown in their place, as visits and win rate.
  std::optional<int> beads_in_box;  ///< With it, `attack` is the cell's beads.
};

std::vector<CellFigures> figures_of(const ai::Decision& decision);

/// Two labeled numbers with their bars. A cell with a mark gets none.
void draw_cell_figures(Sheet& sheet, const std::vector<CellFigures>& cells,
                       const std::vector<Mark>& marks);

}  // namespace stonelens::print
