#pragma once

#include <cstdint>

#include "formats/move_line.hpp"
#include "formats/moves/words.hpp"

namespace stonelens::formats::moves {

enum class Spelling : std::uint8_t {
  Usual,
  WithoutI,     ///< As on a Go board, `j` is the ninth column.
  LetterPairs,  ///< SGF points.
};

/// Plays the move or moves that a word stands for.
Result<void> play(const Word& word, Spelling spelling, MoveLine& line);

/// "1 5 9." must not pass for two moves and a move number.
Result<void> check_number_has_move(const Word& word, WordScanner rest);

}  // namespace stonelens::formats::moves
