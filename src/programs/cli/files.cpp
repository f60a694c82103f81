#include "programs/cli/files.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "formats/formats.hpp"
#include "os/paths.hpp"
#include "protocol/bot.hpp"
#include "protocol/wire.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {

void tell_doubts(const formats::Reading& reading, const std::string& source) {
  for (const std::string& guess : reading.guesses) note(source + guess);
  for (const Problem& warning : reading.warnings) warn(source + to_string(warning));
  if (reading.is_newer_save)
    warn(source + tr("the file is from a newer Stonelens, so some of it may be misread"));
}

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

Result<ai::SharedPlayer> load_player_or_bot(const std::string& name, const Header& header) {
  auto player = load_player(name, header);
  if (player || !is_program(name) || !protocol::looks_like_bot(name)) return player;
  return protocol::make_bot(protocol::printable(std::filesystem::path(name).filename().string()),
                            {name});
}

Result<ai::SharedPlayer> chosen_player(const Request& request, const Header& header) {
  if (request.ai) return load_player_or_bot(*request.ai, header);
  return ai::resolve_or_usual(header.ai, header.recipes, header.rules);
}

Result<std::optional<Point>> point_in(std::string_view flag, const std::optional<std::string>& text,
                                      Size size) {
  if (!text) return std::nullopt;
  const auto point = parse_point(*text, size);
  if (!point) return fail_in(flag, point.error());
  return *point;
}

std::string extension_of(const std::string& path) {
  return lowercase(std::filesystem::path(path).extension().string());
}

bool is_input(const Request& request, const std::string& path) {
  const auto is_it = [&](const std::optional<std::string>& file) {
    // Standard input may be redirected from it, which only a system with that device can tell.
    std::error_code missing;
    return file &&
           std::filesystem::equivalent(*file == kPiped ? "/dev/stdin" : *file, path, missing);
  };
  const MatchRequest& match = request.match;
  return std::ranges::any_of(request.files, is_it) || std::ranges::any_of(match.players, is_it) ||
         is_it(match.first) || is_it(match.second) || is_it(request.position.file) ||
         is_it(request.ai) || is_it(request.explain.versus);
}

Problem out_is_input(const std::string& path) {
  return {tr("--out: {file} is an input; choose another name", "file"_a = path)};
}

Problem for_flag(std::string_view flag, Problem problem) {
  constexpr std::string_view kOut = "--out";
  if (problem.message.starts_with(kOut)) problem.message.replace(0, kOut.size(), flag);
  return problem;
}

Result<void> check_is_no_newer_save(const std::string& path) {
  if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return {};
  const auto reading =
      os::read_file(path).and_then([](const std::string& bytes) { return formats::read(bytes); });
  if (!reading || !reading->is_newer_save) return {};
  return fail(tr("it is from a newer Stonelens; remove it first, or choose another name"));
}

Result<void> check_out_for_games(const Request& request) {
  const std::string& out = request.out;
  if (out.empty()) return {};
  if (extension_of(out) != formats::save_format().extension)
    return fail(tr("--out: only SGF holds all of this; give a name that ends in .sgf"));
  std::error_code unknown;
  const auto folder = os::full_path(out).parent_path();
  if (!std::filesystem::is_directory(folder, unknown))
    return fail(tr("--out: there is no folder {folder}", "folder"_a = folder.string()));
  if (const auto older = check_is_no_newer_save(out); !older)
    return fail(not_written(out, older.error()));
  if (is_input(request, out)) return fail(out_is_input(out));
  return {};
}

Problem not_written(std::string_view out, const Problem& cause) {
  return {tr("{file} was not written: {problem}", "file"_a = out == kPiped ? tr("the output") : out,
             "problem"_a = cause.message)};
}

Result<std::string> save_games(const Request& request, std::span<const Study> games,
                               std::string answer) {
  if (request.out.empty()) return answer;
  const auto saved = formats::save_format()
                         .write(formats::pointers_to(games))
                         .and_then([&](const formats::Writing& writing) {
                           return os::write_file_atomically(request.out, writing.bytes);
                         });
  if (saved) return answer;
  fmt::print(stderr, "{}", answer);
  return fail(not_written(request.out, saved.error()));
}

}  // namespace stonelens::programs
