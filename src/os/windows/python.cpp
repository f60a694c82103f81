#include "os/python.hpp"

#include <cstdlib>
#include <sstream>

#include "base/translation.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {

Result<std::filesystem::path> find_python() {
  const wchar_t* variable = ::_wgetenv(L"PATH");
  // The launcher comes first, since python.exe may be only the Store's offer to install it.
  for (const wchar_t* name : {L"py.exe", L"python.exe", L"python3.exe"}) {
    std::wistringstream folders(variable == nullptr ? L"" : variable);
    for (std::wstring folder; std::getline(folders, folder, L';');) {
      std::erase(folder, L'"');
      auto file = std::filesystem::path(folder) / name;
      if (file.is_absolute() && ::GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES)
        return file;
    }
  }
  return fail(tr("there is no Python to run it; install Python 3, so that {program} is on PATH",
                 "program"_a = "py.exe"));
}

}  // namespace stonelens::os
