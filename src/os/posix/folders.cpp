#include "os/folders.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <sstream>

#include <pwd.h>
#include <unistd.h>

#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

/// The XDG specification has a relative path count as none.
std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

fs::path base_dir(const char* variable, const char* below_home) {
  const auto chosen = absolute_path_in(variable);
  return chosen ? *chosen : home_dir() / below_home;
}

}  // namespace

fs::path home_dir() {
  if (const auto home = absolute_path_in("HOME")) return *home;
  passwd account = {};
  passwd* found = nullptr;
  std::array<char, 4096> strings = {};
  ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
  return found != nullptr ? account.pw_dir : "/";
}

fs::path config_dir() {
  return base_dir("XDG_CONFIG_HOME", kHomeFolders.config) / "stonelens";
}

fs::path state_dir() {
  return base_dir("XDG_STATE_HOME", kHomeFolders.state) / "stonelens";
}

std::vector<fs::path> font_dirs() {
  std::vector<fs::path> folders = {base_dir("XDG_DATA_HOME", ".local/share") / "fonts",
                                   home_dir() / kHomeFolders.fonts};
  const char* shared = std::getenv("XDG_DATA_DIRS");
  std::istringstream list(shared != nullptr && *shared != '\0' ? shared
                                                               : "/usr/local/share:/usr/share");
  for (std::string folder; std::getline(list, folder, ':');) {
    if (fs::path(folder).is_absolute()) folders.push_back(fs::path(folder) / "fonts");
  }
  return folders;
}

}  // namespace stonelens::os
