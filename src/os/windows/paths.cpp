#include "os/paths.hpp"

#include "os/windows/win32.hpp"

namespace stonelens::os {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
  std::wstring full(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(
      ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return full.empty() ? path : fs::path(full);
}

// Following links would turn a mapped drive into its server's path, which the user may not know.
fs::path resolved(const fs::path& path) {
  return full_path(path);
}

bool is_hidden(const fs::path& path) {
  const std::wstring name = path.filename();
  // With half of a surrogate pair in it, a name has no UTF-8 to be shown by.
  if (name.starts_with(L'.') || to_utf16(to_utf8(name)) != name) return true;
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  return attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_HIDDEN) != 0;
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  std::string root = "A:\\";
  for (DWORD present = ::GetLogicalDrives(); present != 0; present >>= 1U, ++root.front()) {
    if ((present & 1U) != 0) roots.emplace_back(root);
  }
  return roots;
}

}  // namespace stonelens::os
