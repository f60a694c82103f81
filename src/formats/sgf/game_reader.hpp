#pragma once

#include "formats/input.hpp"
#include "formats/sgf/scanner.hpp"

namespace stonelens::formats::sgf {

struct GameRecord {
  Study study;
  int save_version = 0;  ///< 0 for another program's game.
};

/// Reads one game tree, from its opening bracket to the one that closes it.
Result<GameRecord> read_game(Scanner& scanner, Input& input);

}  // namespace stonelens::formats::sgf
