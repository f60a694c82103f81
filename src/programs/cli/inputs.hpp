#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "programs/cli/request.hpp"

/// What the commands read. Guesses and warnings go to standard error.
namespace stonelens::programs {

void note(std::string_view text);
void warn(std::string_view text);

Result<PositionInput> load_input(const PositionFlags& flags);

/// All of the input's games, or the one that `--game` names.
std::vector<const Study*> chosen_games(const Request& request, const PositionInput& input);

struct FiledGame {
  std::string file;        ///< Empty for a game from the flags.
  std::size_t number = 1;  ///< In its file.
  Study study;
};

/// The chosen games of every file. With no file, the game of the flags.
Result<std::vector<FiledGame>> load_games(const Request& request);

/// Empty if the flag was not given.
Result<std::optional<Point>> point_in(std::string_view flag, const std::optional<std::string>& text,
                                      Size size);

}  // namespace stonelens::programs
