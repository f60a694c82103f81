#include "os/posix/system.hpp"

#include <climits>
#include <cstdint>

#include <copyfile.h>
#include <crt_externs.h>
#include <fcntl.h>
#include <mach-o/dyld.h>
#include <unistd.h>

#include "os/desktop/program_path.hpp"
#include "os/paths.hpp"

namespace stonelens::os {

const HomeFolders kHomeFolders = {.config = "Library/Application Support",
                                  .state = "Library/Application Support",
                                  .fonts = "Library/Fonts"};

std::filesystem::path program_path() {
  std::array<char, PATH_MAX> path{};
  std::uint32_t room = PATH_MAX;
  // It is the path that the program was started by, which may be a link.
  return ::_NSGetExecutablePath(path.data(), &room) == 0 ? resolved(path.data())
                                                         : std::filesystem::path();
}

bool open_pipe(std::array<int, 2>& ends) {
  if (::pipe(ends.data()) != 0) return false;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
}

void copy_access_list(const std::filesystem::path& from, const Descriptor& file) {
  if (const Descriptor old(from, O_RDONLY); old)
    ::fcopyfile(old.number(), file.number(), nullptr, COPYFILE_ACL);
}

bool flush_to_disk(const Descriptor& file) {
  // Some file systems have only the weaker call.
  return ::fcntl(file.number(), F_FULLFSYNC) == 0 || ::fsync(file.number()) == 0;
}

void adopt_orphans(bool /*adopts*/) {}

std::vector<Child> children_from(pid_t /*group*/, std::string_view /*mark*/) {
  return {};
}

char** environment() {
  return *::_NSGetEnviron();
}

void pass_only_standard_streams(posix_spawn_file_actions_t& /*actions*/,
                                posix_spawnattr_t& attributes) {
  short flags = 0;
  ::posix_spawnattr_getflags(&attributes, &flags);
  ::posix_spawnattr_setflags(&attributes, static_cast<short>(flags | POSIX_SPAWN_CLOEXEC_DEFAULT));
}

}  // namespace stonelens::os
