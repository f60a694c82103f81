#include "programs/cli/inputs.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "explain/game_words.hpp"
#include "formats/formats.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

void tell_doubts(const formats::Reading& reading, std::string_view source = "") {
  for (const std::string& guess : reading.guesses)
    fmt::print(stderr, "note: {}{}\n", source, guess);
  for (const Problem& warning : reading.warnings)
    fmt::print(stderr, "warning: {}{}\n", source, to_string(warning));
  if (reading.is_newer_save)
    fmt::print(stderr,
               "warning: {}the file is from a newer Stonelens, so some of it may be misread\n",
               source);
}

}  // namespace

Result<PositionInput> load_input(const PositionFlags& flags) {
  auto input = load_position(flags);
  if (!input) return input;
  tell_doubts(input->reading);
  const Study& study = input->study();
  if (const auto overrun =
          explain::moves_after_end(game_at(study, study.tree.line_end(NodeId::Root))))
    fmt::print(stderr, "warning: {}\n", *overrun);
  return input;
}

std::vector<const Study*> chosen_games(const Request& request, const PositionInput& input) {
  if (request.position.game) return {&input.study()};
  return formats::pointers_to(input.reading.games);
}

Result<std::vector<FiledGame>> load_games(const Request& request) {
  PositionFlags flags = request.position;
  std::vector<FiledGame> games;
  for (std::size_t i = 0; i < std::max<std::size_t>(request.files.size(), 1); ++i) {
    if (!request.files.empty()) flags.file = request.files[i];
    auto input = load_position(flags);
    if (!input) return fail(input.error());
    tell_doubts(input->reading, flags.file ? *flags.file + ": " : "");
    for (std::size_t game = 0; game < input->reading.games.size(); ++game) {
      if (!flags.game || game == input->game)
        games.push_back({flags.file.value_or(""), game + 1, std::move(input->reading.games[game])});
    }
  }
  return games;
}

Result<std::optional<Point>> point_in(std::string_view flag, const std::optional<std::string>& text,
                                      Size size) {
  if (!text) return std::nullopt;
  const auto point = parse_point(*text, size);
  if (!point) return fail(fmt::format("{}: {}", flag, point.error().message));
  return *point;
}

}  // namespace stonelens::programs
