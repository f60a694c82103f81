#pragma once

#include "explain/heat.hpp"
#include "print/board/sheet.hpp"
#include "rules/position.hpp"
#include "study/content.hpp"

namespace stonelens::print {

/// The tints, and their legend in the top margin.
void draw_heat(Sheet& sheet, const std::vector<explain::HeatSpot>& spots, explain::Heat heat);
/// A cell with a mark gets none.
void draw_heat_numbers(Sheet& sheet, const std::vector<explain::HeatSpot>& spots,
                       const std::vector<Mark>& marks);

void draw_win_lines(Sheet& sheet, const Position& position);
void draw_fouls(Sheet& sheet, const Position& position);
void draw_threats(Sheet& sheet, const Position& position);

}  // namespace stonelens::print
