#include "programs/cli/inputs.hpp"

#include <algorithm>
#include <cstdio>

#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "formats/formats.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

void tell_doubts(const formats::Reading& reading, const std::string& source = "") {
  for (const std::string& guess : reading.guesses) note(source + guess);
  for (const Problem& warning : reading.warnings) warn(source + to_string(warning));
  if (reading.is_newer_save)
    warn(source + tr("the file is from a newer Stonelens, so some of it may be misread"));
}

}  // namespace

void note(std::string_view text) {
  fmt::print(stderr, "{}\n", tr("note: {text}", "text"_a = text));
}

void warn(std::string_view text) {
  fmt::print(stderr, "{}\n", tr("warning: {text}", "text"_a = text));
}

Result<PositionInput> load_input(const PositionFlags& flags) {
  auto input = load_position(flags);
  if (!input) return input;
  tell_doubts(input->reading);
  const Study& study = input->study();
  if (const auto overrun =
          explain::moves_after_end(game_at(study, study.tree.line_end(NodeId::Root))))
    warn(*overrun);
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
  if (!point) return fail_in(flag, point.error());
  return *point;
}

}  // namespace stonelens::programs
