#pragma once

#include <span>
#include <string>

#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "solver/defenses.hpp"
#include "solver/forced_win.hpp"
#include "solver/move_check.hpp"
#include "solver/perfect.hpp"

/// What there is to say about the solvers' findings. Lengths count the moves of both sides.
namespace stonelens::explain {

/// "win by fours (VCF)"
std::string in_words(solver::WinKind kind);

/// Proven, none of this kind, or unknown. `stopped` tells a stop from running out of time.
Statement describe_win(const solver::WinSearch& search, solver::WinKind kind, Side attacker,
                       bool stopped, const Voice& say);

/// How the last move of a won line ends the game.
std::string ending_in_words(std::span<const Move> line, Side attacker, const Voice& say);

Statement describe_defenses(const solver::Defenses& defenses, Side defender, bool stopped,
                            const Voice& say);

/// "win in 3", "draw" or "loss"
std::string worth_in_words(const solver::Worth& worth);
Tone tone_of(solver::Value value);
Statement describe_perfect_play(const solver::PerfectPlay& play, Side mover, bool stopped,
                                const Voice& say);

Statement describe_flag(const solver::Flag& flag, Side mover, const Voice& say);

}  // namespace stonelens::explain
