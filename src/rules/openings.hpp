#pragma once

#include <span>
#include <string_view>

#include "rules/game.hpp"

namespace stonelens {

/// One of the 26 named ways to play renju's first three moves.
struct Opening {
  std::string_view code;   ///< D for direct, with move 2 on h9; I for indirect, with it on i9.
  std::string_view third;  ///< Move 3 in that orientation.
  std::string_view name;   ///< Show this and `english` through `Message{name}.text()`.
  std::string_view kanji;
  std::string_view english;  ///< A literal translation, not an official name.
};

std::span<const Opening> all_openings();

/// The opening that the moves begin with, in any orientation, or null. The first stone must be on
/// the center of a square board.
const Opening* find_opening(std::span<const Move> moves, Size size);

/// The same for a game, which may also be the three stones set up by hand.
const Opening* find_opening(const Game& game);

}  // namespace stonelens
