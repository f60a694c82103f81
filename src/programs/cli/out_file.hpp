#pragma once

#include <span>
#include <string>
#include <string_view>

#include "programs/cli/request.hpp"

/// The file that a command writes.
namespace stonelens::programs {

/// ".sgf", in lower case.
std::string extension_of(const std::string& path);

Result<void> check_is_no_input(const Request& request);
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
