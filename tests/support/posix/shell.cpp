#include "support/shell.hpp"

#include <cstdlib>

#include <sys/wait.h>

namespace stonelens::test {

int run_in_shell(const std::filesystem::path& folder, const std::string& command) {
  const int status = std::system(("cd '" + folder.string() + "' && " + command).c_str());
  return WEXITSTATUS(status);
}

}  // namespace stonelens::test
