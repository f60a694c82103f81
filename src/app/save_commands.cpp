#include "app/save_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/formats.hpp"

namespace stonelens::app {
namespace {

namespace fs = std::filesystem;

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

bool is_example(const State& state) {
  const fs::path folder = state.document.origin().path.parent_path();
  const fs::path& examples = state.environment.examples_dir;
  return same_file(folder, examples) || same_file(folder.parent_path(), examples);
}

/// Returns what the format dropped, or nothing after a failure, which it reports.
std::optional<std::vector<std::string>> write(State& state, const formats::Format& format,
                                              formats::Games games, const fs::path& path) {
  auto writing = format.write(games);
  const auto written =
      writing ? os::write_file_atomically(path, writing->bytes) : fail(writing.error());
  if (written) return std::move(writing->dropped);
  state.tell(fmt::format("Could not write {}: {}. Nothing was changed.", path.string(),
                         written.error().message),
             Severity::Error);
  return std::nullopt;
}

struct WriteSave {
  fs::path path;
  std::optional<Command> then;

  void apply(State& state) const {
    if (!write(state, formats::save_format(), state.document.all_games(), path)) return;
    std::error_code ignored;
    state.document.mark_saved({fs::weakly_canonical(path, ignored), os::file_stamp(path)});
    state.settings.remember(state.document.origin().path);
    state.prompt = {};
    state.notices.clear();
    state.tell(fmt::format("Saved {}.", state.document.title()));
    if (then) (*then)(state);
  }
};

struct WriteExport {
  const formats::Format* format;
  fs::path path;

  void apply(State& state) const {
    const Study* game = &state.study();
    const auto dropped = write(state, *format, {&game, 1}, path);
    if (!dropped) return;
    if (dropped->empty()) {
      state.tell(fmt::format("Exported {}.", path.filename().string()));
    } else {
      state.tell(fmt::format("Exported {}. This format leaves out {}.", path.filename().string(),
                             listed(*dropped)),
                 Severity::Warning);
    }
  }
};

void unless_it_exists(State& state, const fs::path& path, Command command) {
  if (os::file_stamp(path)) {
    state.prompt =
        prompt::Overwrite{fmt::format("{} exists already. Replace it?", path.filename().string()),
                          std::move(command)};
  } else {
    command(state);
  }
}

void save_in_place(State& state, const std::optional<Command>& then) {
  const Origin& origin = state.document.origin();
  const WriteSave save{origin.path, then};
  if (const auto stamp = os::file_stamp(origin.path); stamp && stamp != origin.stamp) {
    state.prompt =
        prompt::Overwrite{fmt::format("{} was changed by something else since you opened it. "
                                      "Replace it and lose those changes? Save as keeps both.",
                                      state.document.title()),
                          save, prompt::SavePath{then}};
  } else {
    save.apply(state);
  }
}

}  // namespace

fs::path with_extension(fs::path path, std::string_view extension) {
  if (lowercase(path.extension().string()) != extension) path += extension;
  return path;
}

void export_unless_refused(State& state, const fs::path& target, Command write) {
  if (same_file(target, state.document.origin().path)) {
    state.tell(fmt::format("{} is the open file, and an export may hold less. Choose another name.",
                           state.document.title()),
               Severity::Warning);
  } else {
    unless_it_exists(state, target, std::move(write));
  }
}

fs::path suggested_save_path(const State& state) {
  const Origin& origin = state.document.origin();
  const bool beside = !origin.path.empty() && !is_example(state);
  if (beside && origin.keep_because.empty()) return origin.path;
  const fs::path folder = beside ? origin.path.parent_path() : state.environment.start_dir;
  const std::string stem = origin.path.empty() ? "study" : origin.path.stem().string();
  const std::string_view extension = formats::save_format().extension;
  fs::path path = folder / fmt::format("{}{}", stem, extension);
  for (int copy = 2; os::file_stamp(path); ++copy)
    path = folder / fmt::format("{}-{}{}", stem, copy, extension);
  return path;
}

namespace cmd {

void Save::apply(State& state) const {
  const Origin& origin = state.document.origin();
  if (origin.path.empty() || !origin.keep_because.empty() || is_example(state)) {
    state.prompt = prompt::SavePath{then};
  } else {
    save_in_place(state, then);
  }
}

void SaveAs::apply(State& state) {
  state.prompt = prompt::SavePath{};
}

void SaveTo::apply(State& state) const {
  const fs::path target = with_extension(path, formats::save_format().extension);
  const Origin& origin = state.document.origin();
  const bool in_place = same_file(target, origin.path);
  if (in_place && !origin.keep_because.empty()) {
    state.tell(fmt::format("{} is kept as it is, because {}. Choose another name.",
                           state.document.title(), origin.keep_because),
               Severity::Warning);
    return;
  }
  // The question stays open until the file is written, so that a bad name can be corrected.
  const auto* question = std::get_if<prompt::SavePath>(&state.prompt);
  const std::optional<Command> then = question == nullptr ? std::nullopt : question->then;
  if (in_place) {
    save_in_place(state, then);
  } else {
    unless_it_exists(state, target, WriteSave{target, then});
  }
}

void Export::apply(State& state) const {
  const fs::path target = with_extension(path, format->extension);
  export_unless_refused(state, target, WriteExport{format, target});
}

}  // namespace cmd
}  // namespace stonelens::app
