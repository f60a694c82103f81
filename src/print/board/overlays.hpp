#pragma once

#include "explain/heat.hpp"
#include "explain/overlays.hpp"
#include "print/board/sheet.hpp"
#include "rules/position.hpp"
#include "study/content.hpp"

namespace stonelens::print {

void draw_heat_tints(Sheet& sheet, const std::vector<explain::HeatSpot>& spots);
/// In the top margin, from the right. What a narrow board has no room for is left out.
void draw_heat_legend(Sheet& sheet, const std::vector<explain::HeatSpot>& spots, explain::Heat heat,
                      bool counts_rounds = false);
/// A cell with a mark gets none.
void draw_heat_numbers(Sheet& sheet, const std::vector<explain::HeatSpot>& spots,
                       const std::vector<Mark>& marks);

void draw_win_lines(Sheet& sheet, const std::vector<WinLine>& lines);
void draw_fouls(Sheet& sheet, const Board& board, const FoulSurvey& fouls);
void draw_threats(Sheet& sheet, const std::vector<Threat>& threats, Side mover);

/// Tic-tac-toe shows all its lines, and a larger board the fullest.
std::vector<WinLine> lines_to_show(const Position& position, const explain::Voice& say);
/// The mover's, then the opponent's.
std::vector<Threat> threats_to_show(const Position& position);

// Earlier forms, for other programs.
inline void draw_heat(Sheet& sheet, const std::vector<explain::HeatSpot>& spots,
                      explain::Heat heat) {
  draw_heat_tints(sheet, spots);
  draw_heat_legend(sheet, spots, heat);
}
inline void draw_win_lines(Sheet& sheet, const Position& position) {
  draw_win_lines(sheet, lines_to_show(position, sheet.say()));
}
inline void draw_fouls(Sheet& sheet, const Position& position) {
  draw_fouls(sheet, position.board, survey_fouls(position));
}
inline void draw_threats(Sheet& sheet, const Position& position) {
  draw_threats(sheet, threats_to_show(position), position.turn);
}

}  // namespace stonelens::print
