#pragma once

#include <string>
#include <vector>

#include "engine/report.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"

/// What there is to say about an engine's lines. All of it is estimate, not proof.
namespace stonelens::explain {

std::vector<Move> moves_of(const engine::Line& line, Side mover);

/// From 1 to 99: only a proof is certain.
double short_of_certain(double percent);

/// "63%", "win in 9", "loss in 8", or "no score".
std::string outlook_in_words(const engine::Line& line);
/// The same in three or four characters: "63", "W9", "L8" or "?".
std::string outlook_in_short(const engine::Line& line);

/// Of a line of our own engine's. Empty unless many games would be drawn.
std::string draws_in_words(const engine::Line& line, const Board& board);

/// "depth 14 · 1.2M nodes · 900k/s"
std::string effort_in_words(const engine::Report& report);

/// How a move that the user asked about fares beside the best one, with the line that answers it.
Statement compare_lines(const engine::Line& asked, const engine::Line& best, Side mover,
                        const Voice& say);

}  // namespace stonelens::explain
