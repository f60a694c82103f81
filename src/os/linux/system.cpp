#include "os/posix/system.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "os/desktop/program_path.hpp"

namespace stonelens::os {

const HomeFolders kHomeFolders = {.config = ".config", .state = ".local/state", .fonts = ".fonts"};

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

bool open_pipe(std::array<int, 2>& ends) {
  return ::pipe2(ends.data(), O_CLOEXEC) == 0;
}

bool flush_to_disk(const Descriptor& file) {
  return ::fsync(file.number()) == 0;
}

void copy_access_list(const std::filesystem::path& from, const Descriptor& file) {
  constexpr const char* kName = "system.posix_acl_access";
  std::string list(XATTR_SIZE_MAX, 0);
  if (const ssize_t size = ::getxattr(from.c_str(), kName, list.data(), list.size()); size > 0) {
    ::fsetxattr(file.number(), kName, list.data(), size, 0);
  } else {
    ::fremovexattr(file.number(), kName);  // A new file inherits its folder's.
  }
}

char** environment() {
  return environ;
}

void pass_only_standard_streams([[maybe_unused]] posix_spawn_file_actions_t& actions,
                                posix_spawnattr_t& /*attributes*/) {
#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 34
  ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif
}

}  // namespace stonelens::os
