#include "app/files/files.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "os/paths.hpp"

namespace stonelens::app {
namespace {

namespace fs = std::filesystem;

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

fs::path with_extension(fs::path path, std::string_view extension) {
  if (lowercase(path.extension().string()) != extension) path += extension;
  return path;
}

std::string could_not_write(const fs::path& path, const Problem& cause) {
  return tr("Could not write {file}: {cause}. Nothing was changed.", "file"_a = path.string(),
            "cause"_a = cause.message);
}

}  // namespace

bool Files::is_example() const {
  const fs::path folder = open().document().origin().path.parent_path();
  const fs::path& examples = services().environment.examples_dir;
  return same_file(folder, examples) || same_file(folder.parent_path(), examples);
}

fs::path Files::suggested_save_path() const {
  const Origin& origin = open().document().origin();
  const bool beside = !origin.path.empty() && !is_example() && !services().environment.is_browser();
  if (beside && origin.keep_because.empty()) return origin.path;
  const fs::path folder = beside ? origin.path.parent_path() : services().environment.start_dir;
  const std::string stem = origin.path.empty() ? "study" : origin.path.stem().string();
  const std::string_view extension = formats::save_format().extension;
  fs::path path = folder / fmt::format("{}{}", stem, extension);
  for (int copy = 2; os::file_stamp(path); ++copy)
    path = folder / fmt::format("{}-{}{}", stem, copy, extension);
  return path;
}

/// Not in the background: whatever the user does next must find the work on disk.
void Files::write_save(const fs::path& path, const Then& then) {
  Document& document = open().document();
  const auto written = formats::save_format()
                           .write(document.all_games())
                           .and_then([&](const formats::Writing& writing) {
                             return os::write_file_atomically(path, writing.bytes);
                           });
  if (!written) {
    tell(could_not_write(path, written.error()), Severity::Error);
    return;
  }
  document.mark_saved({os::resolved(path), os::file_stamp(path)});
  shipped_.clear();
  settings().remember(document.origin().path);
  prompt_ = {};
  services().notices.clear();
  tell(tr("Saved {file}.", "file"_a = document.title()));
  if (then) then();
}

void Files::unless_it_exists(const fs::path& path, Then write) {
  if (std::exchange(agreed_, {}) != path && os::file_stamp(path)) {
    prompt_ = prompt::Overwrite{
        tr("{file} exists already. Replace it?", "file"_a = path.filename().string()),
        std::move(write)};
  } else {
    write();
  }
}

void Files::save_in_place(const Then& then) {
  const Origin& origin = open().document().origin();
  const auto write = [this, path = origin.path, then] { write_save(path, then); };
  if (const auto stamp = os::file_stamp(origin.path); stamp && stamp != origin.stamp) {
    prompt_ = prompt::Overwrite{tr("{file} was changed by something else since you opened it. "
                                   "Replace it and lose those changes? Save as keeps both.",
                                   "file"_a = open().document().title()),
                                write, prompt::SavePath{then}};
  } else {
    write();
  }
}

void Files::save_then(const Then& then) {
  const Origin& origin = open().document().origin();
  // What a browser stores for the course is no file that its user could find.
  const Environment& environment = services().environment;
  const bool is_stored = environment.is_browser() &&
                         same_file(origin.path.parent_path().parent_path(), environment.config_dir);
  if (origin.path.empty() || !origin.keep_because.empty() || is_example() || is_stored) {
    prompt_ = prompt::SavePath{then};
  } else {
    save_in_place(then);
  }
}

void Files::save_to(const fs::path& path) {
  const fs::path target = with_extension(path, formats::save_format().extension);
  const Origin& origin = open().document().origin();
  // The question stays open until the file is written, so that a bad name can be corrected.
  const auto* question = std::get_if<prompt::SavePath>(&prompt_);
  const Then then = question == nullptr ? Then() : question->then;
  if (!same_file(target, origin.path)) {
    unless_it_exists(target, [this, target, then] { write_save(target, then); });
  } else if (origin.keep_because.empty()) {
    save_in_place(then);
  } else {
    tell(tr("{file} is kept as it is, because {reason}. Choose another name.",
            "file"_a = open().document().title(), "reason"_a = origin.keep_because),
         Severity::Warning);
  }
}

void Files::export_to(const fs::path& path, std::string_view extension, Exporter exporter) {
  const Export request{with_extension(path, extension), std::move(exporter)};
  if (exporting_.is_running()) {
    tell(tr("The last export is still being made. Try again when it is done."), Severity::Warning);
  } else if (same_file(request.path, open().document().origin().path)) {
    tell(tr("{file} is the open file, and an export may hold less. Choose another name.",
            "file"_a = open().document().title()),
         Severity::Warning);
  } else {
    unless_it_exists(request.path, [this, request] {
      exporting_.ask(request);
      tell(tr("Making {file}.", "file"_a = request.path.filename().string()));
    });
  }
}

Result<Exported> Files::write_export(const Export& request, const Work<Result<Exported>>& work) {
  return request.exporter(work.stop).and_then([&](Exported made) {
    return os::write_file_atomically(request.path, std::exchange(made.bytes, {})).map([&] {
      return made;
    });
  });
}

void Files::finish_export(const Result<Exported>& exported) {
  const fs::path path = exporting_.input()->path;
  exporting_.clear();
  if (exported) {
    tell(tr("Exported {file}. {remark}", "file"_a = path.filename().string(),
            "remark"_a = exported->remark),
         exported->severity);
  } else {
    tell(could_not_write(path, exported.error()), Severity::Error);
  }
}

}  // namespace stonelens::app
