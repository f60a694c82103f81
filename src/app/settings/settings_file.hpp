#pragma once

#include <filesystem>

#include "app/environment.hpp"
#include "app/settings/settings.hpp"
#include "app/work/query.hpp"

namespace stonelens::app {

/// The defaults if there is no file yet.
Result<Settings> read_settings(const std::filesystem::path& config_dir);

/// Keeps the settings on disk. Other windows share the file, so it writes only what has changed
/// here, and a damaged file is kept beside the new one.
class SettingsFile {
 public:
  SettingsFile(const Environment& environment, Executor& executor);

  Result<Settings> load();
  /// Writes a moment after a change, as a drag makes many. Returns the failure of a write.
  Result<void> follow(const Settings& settings, Clock::time_point now);
  Deadline due() const { return due_; }
  /// Has the next `follow` write what is due.
  void hurry() { due_ = due_ ? Clock::time_point() : due_; }
  /// Writes what is still unwritten, before the executor ends.
  void close(const Settings& settings);

 private:
  struct Change {
    std::filesystem::path folder;
    Settings before;
    Settings after;
  };

  static Result<void> write(const Change& change);

  const Environment& environment_;
  Executor& executor_;
  Settings stored_;
  Deadline due_;
  Query<Change, Result<void>> writing_;
};

}  // namespace stonelens::app
