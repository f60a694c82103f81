#pragma once

#include <filesystem>
#include <optional>

#include "app/environment.hpp"
#include "app/settings.hpp"

namespace stonelens::app {

/// The defaults if there is no file yet.
Result<Settings> read_settings(const std::filesystem::path& config_dir);

/// Keeps the settings on disk. It writes a moment after a change, as a drag makes many.
class SettingsFile {
 public:
  explicit SettingsFile(const Environment& environment)
      : folder_(environment.config_dir), enabled_(environment.remembers) {}

  Result<Settings> load();
  void follow(const Settings& settings, Clock::time_point now);
  std::optional<Clock::time_point> due() const { return due_; }
  Result<void> store(const Settings& settings);

 private:
  std::filesystem::path folder_;
  bool enabled_;
  Settings stored_;
  std::optional<Clock::time_point> due_;
};

}  // namespace stonelens::app
