#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "programs/position_input.hpp"

/// For the commands that read the games of many files, and save what they make of them.
namespace stonelens::programs {

struct FiledGame {
  std::string file;        ///< Empty for a game from the flags.
  std::size_t number = 1;  ///< In its file.
  Study study;
};

/// Every game of every file, or the one that `--game` names. With no file, the game of the flags.
/// Guesses and warnings go to standard error.
Result<std::vector<FiledGame>> load_games(const std::vector<std::string>& files,
                                          PositionFlags flags);

/// Before hours of work are lost to it, refuses an `--out` that is no SGF file, is in no folder or
/// is one of the inputs.
Result<void> check_out(const std::string& out, const std::vector<std::string>& files);
Result<void> save_games(std::span<const Study* const> games, const std::string& out);

}  // namespace stonelens::programs
