#pragma once

#include <cstdint>
#include <optional>

#include "rules/game.hpp"

namespace stonelens {

enum class Unreachable : std::uint8_t {
  StoneCounts,     ///< The counts do not come from taking turns.
  WrongTurn,       ///< The counts fit the other side to move.
  BothWon,         ///< Each side has a winning line.
  PlayedAfterEnd,  ///< No single last move can have ended the game.
};

/// Why no game without passes leads to this position. It checks the counts and the ending; it does
/// not search for a move order that avoids Black's fouls.
std::optional<Unreachable> why_unreachable(const Game& game);

}  // namespace stonelens
