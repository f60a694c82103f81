#pragma once

#include "ui/board/grid.hpp"
#include "ui/context.hpp"

/// The layers that the toolbar switches on and off.
namespace stonelens::ui {

void draw_line_overlay(const Grid& grid, const app::Insight& insight, Side mover);
void draw_foul_overlay(const Grid& grid, const Board& board, const FoulSurvey& fouls);
void draw_threat_overlay(Context& ui, const Grid& grid, const std::vector<Threat>& threats);
void draw_move_numbers(Context& ui, const Grid& grid, const Game& game);
void draw_last_move(const Grid& grid, const Game& game);
void draw_marks(Context& ui, const Grid& grid, const Board& board, const std::vector<Mark>& marks);
/// Where the study goes on from a fork.
void draw_variations(const Grid& grid, const Study& study);

}  // namespace stonelens::ui
