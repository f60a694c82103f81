#pragma once

#include <vector>

#include "engine/search_board.hpp"

namespace stonelens::engine {

/// The search stops where it sees a win. This plays such a line on to its five, if that comes on
/// the ply which the score names.
void play_to_five(SearchBoard& board, std::vector<Spot>& line, int plies);

}  // namespace stonelens::engine
