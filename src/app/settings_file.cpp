#include "app/settings_file.hpp"

#include <fmt/core.h>

#include "os/files.hpp"

namespace stonelens::app {
namespace {

constexpr const char* kSettingsFile = "settings.json";
constexpr auto kSettingsDelay = std::chrono::seconds(1);

}  // namespace

Result<Settings> read_settings(const std::filesystem::path& config_dir) {
  const auto file = config_dir / kSettingsFile;
  if (!os::file_stamp(file)) return Settings{};
  auto settings =
      os::read_file(file).and_then([](const std::string& text) { return parse_settings(text); });
  if (!settings)
    return fail(fmt::format("{} is damaged: {}", file.string(), settings.error().message));
  return settings;
}

Result<Settings> SettingsFile::load() {
  auto settings = read_settings(folder_);
  if (settings) stored_ = *settings;
  return settings;
}

void SettingsFile::follow(const Settings& settings, Clock::time_point now) {
  if (!due_ && settings != stored_) due_ = now + kSettingsDelay;
}

Result<void> SettingsFile::store(const Settings& settings) {
  due_.reset();
  if (std::exchange(stored_, settings) == settings || !enabled_) return {};
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(folder_, reported_by_the_write);
  return os::write_file_atomically(folder_ / kSettingsFile, to_json(settings));
}

}  // namespace stonelens::app
