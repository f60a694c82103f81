#pragma once

#include <vector>

#include "ai/score.hpp"
#include "engine/search_board.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

/// The terms of the engine's evaluation, point by point. The board must show the position.
std::vector<CellScore> engine_cells(const Position& position, const engine::SearchBoard& board);

}  // namespace stonelens::ai
