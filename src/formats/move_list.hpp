#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

/// Moves as people type them, such as "h8i9j10" or "1. h8 i9 2. j10", with one game or many.
namespace stonelens::formats {

/// Reads exactly one game from an empty board, and guesses nothing. An error names the move.
Result<std::vector<Move>> parse_moves(std::string_view text, const RuleSet& rules,
                                      Side first = Side::Black);

/// "h8 i9 pass". A list has no colors, so a pass goes between two moves of one side.
std::string write_moves(std::span<const Move> moves, Size size);

}  // namespace stonelens::formats
