#include "os/posix/system.hpp"

#include <fcntl.h>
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
