#include "app/analyze/collections.hpp"

#include <algorithm>
#include <new>

#include "formats/formats.hpp"
#include "os/paths.hpp"

namespace stonelens::app {

Collections::Collections(Services& services)
    : services_(services), reading_(services_.executor, Priority::Long, read) {}

Collections::File Collections::read(const Request& request, const Work<File>& work) try {
  const auto& [path, rule] = request;
  File file{.path = path, .stamp = os::file_stamp(path)};
  const formats::ReadOptions options{.usual_rule = rule,
                                     .file_name = path.filename().string(),
                                     .stop = work.stop,
                                     .progress = &work.progress.share};
  auto reading = os::read_file(path).and_then(
      [&](const std::string& bytes) { return formats::read(bytes, options); });
  if (!reading) {
    file.failure = reading.error();
    return file;
  }
  if (!reading->guesses.empty()) file.assumed_rule = rule;
  file.guesses = reading->guesses;
  if (!reading->warnings.empty()) file.warning = reading->warnings.front();
  work.progress.share = 0;
  work.progress.parts_done = 1;
  file.collection =
      index_studies(options.file_name, std::move(reading->games), work.stop, &work.progress.share);
  return file;
} catch (const std::bad_alloc&) {
  return {.path = request.first, .failure = Problem{tr("there is too little memory to read it")}};
}

void Collections::forget(File& file) {
  services_.executor.dispose(std::exchange(file, {file.path}));
}

std::vector<std::filesystem::path>& Collections::paths() {
  return services_.environment.is_browser() ? picked_ : services_.settings.collections;
}

void Collections::match_paths() {
  if (std::ranges::equal(files_, paths(), {}, &File::path)) return;
  std::vector<File> old = std::exchange(files_, {});
  for (const std::filesystem::path& path : paths()) {
    const auto known = std::ranges::find(old, path, &File::path);
    files_.push_back(known == old.end() ? File{path} : *known);
  }
  services_.executor.dispose(std::move(old));
}

void Collections::follow(const OpenStudy& open) {
  match_paths();
  if (const auto read = reading_.take()) {
    const auto file = std::ranges::find(files_, read->path, &File::path);
    if (file != files_.end()) *file = *read;
    reading_.clear();
  }
  const std::pair now(open.workspace(), open.document().origin().stamp);
  const bool may_have_changed = std::exchange(checked_, now) != now;
  const bool is_wanted = open.workspace() == Workspace::Analyze;
  if (const RuleSet& rules = open.position().rules; is_wanted && rules.connect == kFive)
    rule_ = rules.rule;
  for (File& file : files_) {
    if (is_wanted && !file.is_waiting() &&
        (file.assumed_rule.value_or(rule_) != rule_ ||
         (may_have_changed && file.stamp != os::file_stamp(file.path))))
      forget(file);
  }

  const auto next = std::ranges::find_if(files_, &File::is_waiting);
  is_stopped_ = is_stopped_ && next != files_.end();
  // What has begun goes on in another workspace.
  const bool reads = next != files_.end() && !is_stopped_ && (is_wanted || reading_.input());
  reading_.follow(reads ? std::optional(Request(next->path, rule_)) : std::nullopt);
}

void Collections::add(const std::filesystem::path& path) {
  std::filesystem::path full = os::resolved(path);
  if (services_.environment.is_browser()) {
    // A page keeps a picked file only until the next, and another rule has it read again.
    full = full.parent_path() / ".collections" / full.filename();
    std::error_code shows_when_read;
    std::filesystem::create_directory(full.parent_path(), shows_when_read);
    std::filesystem::copy_file(path, full, std::filesystem::copy_options::overwrite_existing,
                               shows_when_read);
  }
  if (std::ranges::count(paths(), full) == 0) paths().push_back(full);
  resume();
}

void Collections::remove(const std::filesystem::path& path) {
  std::erase(paths(), path);
}

void Collections::resume() {
  is_stopped_ = false;
  for (File& file : files_) file.failure.reset();
}

const std::filesystem::path* Collections::reading() const {
  return reading_.is_running() ? &reading_.input()->first : nullptr;
}

float Collections::progress() const {
  const Progress& progress = reading_.progress();
  return (static_cast<float>(progress.parts_done) + progress.share) / 2;
}

}  // namespace stonelens::app
