#pragma once

#include <optional>
#include <string>

#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "rules/game.hpp"
#include "rules/openings.hpp"
#include "rules/threats.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::explain {

/// "White to move", "Black won" or "Draw"
std::string state_in_words(const Game& game, const Voice& say);

/// How a finished game ended.
Statement describe_outcome(const Game& game, const Voice& say);

/// A warning for a line that goes on after its end. Empty if it does not.
std::optional<std::string> moves_after_end(const Game& game);

/// Why no game reaches the position. Empty if one does.
std::optional<std::string> unreachable_in_words(const Game& game, const Voice& say);

/// "D4 Kagetsu 花月 (Flower Moon)"
std::string in_words(const Opening& opening);

/// "Black has an open three h8 i8 j8", "g8 would give White a four-three". `mover` sets the tone.
Statement describe(const Threat& threat, const Position& position, const Voice& say);

/// "h8-l8: Black 3, White 0; alive for Black"
Statement describe(const WinLine& line, const Voice& say);
/// An earlier form, for other programs.
inline Statement describe(const WinLine& line, Side /*mover*/, const Voice& say) {
  return describe(line, say);
}

}  // namespace stonelens::explain
