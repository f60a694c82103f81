#include "app/settings/settings_file.hpp"

#include "base/translation.hpp"
#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"

namespace stonelens::app {
namespace {

constexpr const char* kSettingsFile = "settings.json";

}  // namespace

Result<Settings> read_settings(const std::filesystem::path& config_dir) {
  const auto file = config_dir / kSettingsFile;
  if (!os::file_stamp(file)) return Settings{};
  auto settings = os::read_file(file).and_then(parse_settings);
  if (!settings)
    return fail(tr("{file} is damaged ({cause}), and will be kept beside the new one",
                   "file"_a = file.string(), "cause"_a = to_string(settings.error())));
  return settings;
}

SettingsFile::SettingsFile(const Environment& environment, Executor& executor)
    : environment_(environment),
      executor_(executor),
      writing_(executor, Priority::Quick,
               [](const Change& change, const auto& /*work*/) { return write(change); }) {}

Result<void> SettingsFile::write(const Change& change) {
  namespace fs = std::filesystem;
  const fs::path file = change.folder / kSettingsFile;
  std::error_code error;
  os::make_private_folders(change.folder);
  const auto lock = os::FileLock::acquire(change.folder / "settings.lock");
  const Result<std::string> text = os::read_file(file);
  if (text && parse_settings(*text))
    return os::write_file_atomically(file, with_changes(*text, change.before, change.after));
  if (os::file_stamp(file)) {
    fs::path aside = change.folder / "settings-damaged.json";
    for (int copy = 2; os::file_stamp(aside); ++copy)
      aside.replace_filename(fmt::format("settings-damaged-{}.json", copy));
    fs::rename(file, aside, error);
    if (error) return fail(error.message());
  }
  return os::write_file_atomically(file, to_json(change.after));
}

Result<Settings> SettingsFile::load() {
  if (environment_.remembers) os::remove_abandoned_drafts(environment_.config_dir);
  auto settings = read_settings(environment_.config_dir);
  if (settings) stored_ = *settings;
  return settings;
}

Result<void> SettingsFile::follow(const Settings& settings, Clock::time_point now) {
  if (!environment_.remembers || writing_.is_running()) return {};
  if (const auto written = writing_.take()) {
    if (!*written) return *written;
    stored_ = writing_.input()->after;
  }
  // After a failure, the next change tries again.
  if (!due_ && settings != (writing_.input() ? writing_.input()->after : stored_))
    due_ = now + std::chrono::seconds(1);
  if (due_ && *due_ <= now) {
    due_.reset();
    writing_.ask({environment_.config_dir, stored_, settings});
  }
  return {};
}

void SettingsFile::close(const Settings& settings) {
  if (!environment_.remembers || (settings == stored_ && !writing_.is_running())) return;
  executor_.post(
      {.strand = &writing_, .run = [change = Change{environment_.config_dir, stored_, settings}] {
         static_cast<void>(write(change));
       }});
}

}  // namespace stonelens::app
