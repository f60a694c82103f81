#include "support/shell.hpp"

#include <algorithm>
#include <cstdlib>

#include "os/windows/win32.hpp"

namespace stonelens::test {

int run_in_shell(const std::filesystem::path& folder, const std::string& command) {
  std::wstring line = os::to_utf16("cd /d '" + folder.string() + "' && " + command);
  std::ranges::replace(line, L'\'', L'"');
  return ::_wsystem(line.c_str());
}

}  // namespace stonelens::test
