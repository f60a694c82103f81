#include <chrono>
#include <fstream>
#include <string>
#include <thread>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"
#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

bool has_mark(const fs::path& process, std::string_view mark) {
  // For a moment, a process that turns into another program shows no environment.
  constexpr int kMostLooks = 50;
  for (int look = 0; look < kMostLooks; ++look) {
    std::ifstream variables(process / "environ", std::ios::binary);
    if (!variables) return false;
    bool is_empty = true;
    for (std::string variable; std::getline(variables, variable, '\0'); is_empty = false) {
      if (variable == mark) return true;
    }
    if (!is_empty) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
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
    const bool is_running = info.si_pid == 0;
    if (::getpgid(*id) == group || (is_running && has_mark(entry->path(), mark)))
      children.push_back({*id, is_running});
  }
  return children;
}

}  // namespace stonelens::os
