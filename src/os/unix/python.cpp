#include "os/python.hpp"

#include <cstdlib>
#include <sstream>

#include <unistd.h>

#include "base/translation.hpp"

namespace stonelens::os {

Result<std::filesystem::path> find_python() {
  const char* variable = std::getenv("PATH");
  for (const char* name : {"python3", "python"}) {
    std::istringstream folders(variable == nullptr ? "" : variable);
    for (std::string folder; std::getline(folders, folder, ':');) {
      auto file = std::filesystem::path(folder) / name;
      std::error_code missing;
      if (file.is_absolute() && std::filesystem::is_regular_file(file, missing) &&
          ::access(file.c_str(), X_OK) == 0)
        return file;
    }
  }
  return fail(tr("there is no Python to run it; install Python 3, so that {program} is on PATH",
                 "program"_a = "python3"));
}

}  // namespace stonelens::os
