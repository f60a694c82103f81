#include "programs/cli/out_file.hpp"

#include <cstdio>
#include <filesystem>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/formats.hpp"

namespace stonelens::programs {

std::string extension_of(const std::string& path) {
  return lowercase(std::filesystem::path(path).extension().string());
}

Result<void> check_is_no_input(const Request& request) {
  std::vector<std::string> files = request.files;
  if (request.position.file) files.push_back(*request.position.file);
  for (const std::string& file : files) {
    if (std::error_code missing; std::filesystem::equivalent(file, request.out, missing))
      return fail(tr("--out: {file} is an input; choose another name", "file"_a = request.out));
  }
  return {};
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
  const auto folder = std::filesystem::absolute(out, unknown).parent_path();
  if (!std::filesystem::is_directory(folder, unknown))
    return fail(tr("--out: there is no folder {folder}", "folder"_a = folder.string()));
  if (const auto older = check_is_no_newer_save(out); !older)
    return fail(not_written(out, older.error()));
  return check_is_no_input(request);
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
