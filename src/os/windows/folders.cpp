#include "os/folders.hpp"

#include <shlobj.h>

#include "os/desktop/program_path.hpp"
#include "os/paths.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

/// Empty if the account has none.
fs::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  // To verify a folder on an absent server takes long.
  const bool is_known = SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name));
  fs::path folder = is_known ? name : L"";
  ::CoTaskMemFree(name);
  return folder;
}

}  // namespace

fs::path program_path() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(::GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

fs::path home_dir() {
  return known_folder(FOLDERID_Profile);
}

fs::path documents_dir() {
  return known_folder(FOLDERID_Documents);
}

fs::path config_dir() {
  return known_folder(FOLDERID_RoamingAppData) / "Stonelens";
}

fs::path state_dir() {
  return known_folder(FOLDERID_LocalAppData) / "Stonelens";
}

std::vector<fs::path> font_dirs() {
  return {known_folder(FOLDERID_LocalAppData) / R"(Microsoft\Windows\Fonts)",
          known_folder(FOLDERID_Fonts)};
}

}  // namespace stonelens::os
