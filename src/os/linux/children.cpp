#include <fstream>
#include <string>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"
#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

bool has_mark(const fs::path& process, std::string_view mark) {
  std::ifstream variables(process / "environ", std::ios::binary);
  for (std::string variable; std::getline(variables, variable, '\0');) {
    if (variable == mark) return true;
  }
  return false;
}

}  // namespace

void adopt_orphans(bool adopts) {
  ::prctl(PR_SET_CHILD_SUBREAPER, adopts ? 1UL : 0UL);
}

std::vector<Child> children_from(pid_t group, std::string_view mark) {
  std::vector<Child> children;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error), end; entry != end; entry.increment(error)) {
    const auto id = parse_integer<pid_t>(entry->path().filename().native());
    // Only our own children can be waited for, so nothing is read of any other process.
    siginfo_t info = {};
    if (!id || ::waitid(P_PID, *id, &info, WEXITED | WNOHANG | WNOWAIT) != 0) continue;
    if (::getpgid(*id) == group || has_mark(entry->path(), mark))
      children.push_back({*id, info.si_pid == 0});
  }
  return children;
}

}  // namespace stonelens::os
