#pragma once

#include <optional>

#include "engine/search_board.hpp"

/// What the forces on the board say without a search. All is about the side to move.
namespace stonelens::engine {

struct QuickWin {
  Spot move;
  int plies = 0;  ///< To the five: 1, 3 or 5.
};

/// A five, an open four, a four that Black may not block, or a fork that nothing answers.
std::optional<QuickWin> quick_win(SearchBoard& board);

/// The moves that may stop the opponent's quickest win, the mover's own fours included unless the
/// win is a five. Some may be fouls.
struct Defenses {
  SpotSet moves;
  int plies = 0;  ///< After any other move the game is lost on this ply: 2, 4 or 6.
};

/// Empty if the opponent has no five, open four or winning four-three to play.
std::optional<Defenses> defenses(SearchBoard& board);

/// The side must have a spot of this force, which is a double three or more.
Spot spot_with(const SearchBoard& board, Side side, Force force);

}  // namespace stonelens::engine
