#include "programs/cli/game_files.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/formats.hpp"

namespace stonelens::programs {

Result<std::vector<FiledGame>> load_games(const std::vector<std::string>& files,
                                          PositionFlags flags) {
  std::vector<FiledGame> games;
  for (std::size_t i = 0; i < std::max<std::size_t>(files.size(), 1); ++i) {
    if (!files.empty()) flags.file = files[i];
    auto input = load_position(flags);
    if (!input) return fail(input.error());
    const std::string source = flags.file ? *flags.file + ": " : "";
    for (const std::string& guess : input->reading.guesses)
      fmt::print(stderr, "note: {}{}\n", source, guess);
    for (const Problem& warning : input->reading.warnings)
      fmt::print(stderr, "warning: {}{}\n", source, to_string(warning));
    for (std::size_t game = 0; game < input->reading.games.size(); ++game) {
      if (!flags.game || game == input->game)
        games.push_back({flags.file.value_or(""), game + 1, std::move(input->reading.games[game])});
    }
  }
  return games;
}

Result<void> check_out(const std::string& out, const std::vector<std::string>& files) {
  if (lowercase(std::filesystem::path(out).extension().string()) !=
      formats::save_format().extension)
    return fail("--out: only SGF holds all of this; give a name that ends in .sgf");
  std::error_code unknown;
  const auto folder = std::filesystem::absolute(out, unknown).parent_path();
  if (!std::filesystem::is_directory(folder, unknown))
    return fail(fmt::format("--out: there is no folder {}", folder.string()));
  for (const std::string& file : files) {
    if (std::filesystem::equivalent(file, out, unknown))
      return fail(fmt::format("--out: {} is an input; choose another name", file));
  }
  return {};
}

Result<void> save_games(std::span<const Study* const> games, const std::string& out) {
  return formats::save_format()
      .write(games)
      .and_then([&](const auto& writing) { return os::write_file_atomically(out, writing.bytes); })
      .map_error([&](const Problem& problem) {
        return Problem{fmt::format("{} was not written: {}", out, problem.message)};
      });
}

}  // namespace stonelens::programs
