#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "programs/cli/commands.hpp"

/// What the commands read and write. Guesses and warnings go to standard error.
namespace stonelens::programs {

void note(std::string_view text);
void warn(std::string_view text);
/// Each line starts with `source`.
void tell_doubts(const formats::Reading& reading, const std::string& source = "");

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

/// As `load_player`, but the name may also be the file of a bot.
Result<ai::SharedPlayer> load_player_or_bot(const std::string& name, const Header& header);
/// That of `--ai`, or else the study's.
Result<ai::SharedPlayer> chosen_player(const Request& request, const Header& header);

/// Empty if the flag was not given.
Result<std::optional<Point>> point_in(std::string_view flag, const std::optional<std::string>& text,
                                      Size size);

/// ".sgf", in lower case.
std::string extension_of(const std::string& path);

/// Whether the request reads that file, as games or as a player.
bool is_input(const Request& request, const std::string& path);
Problem out_is_input(const std::string& path);
/// A problem with `--out`, for a flag that takes its place.
Problem for_flag(std::string_view flag, Problem problem);

/// The message gives the cause alone.
Result<void> check_is_no_newer_save(const std::string& path);
/// Before hours of work are lost to it, refuses an `--out` that `save_games` should not or cannot
/// write. None at all is fine.
Result<void> check_out_for_games(const Request& request);

/// "X was not written: the cause"
Problem not_written(std::string_view out, const Problem& cause);
/// Saves the games if there is an `--out`, and returns the answer. If they cannot be saved, the
/// answer goes to standard error, so that the work is not lost.
Result<std::string> save_games(const Request& request, std::span<const Study> games,
                               std::string answer);

}  // namespace stonelens::programs
