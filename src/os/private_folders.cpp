#include "os/folders.hpp"

namespace stonelens::os {

void make_private_folders(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!folder.has_relative_path() || fs::exists(folder, ignored)) return;
  make_private_folders(folder.parent_path());
  if (fs::create_directory(folder, ignored)) fs::permissions(folder, fs::perms::owner_all, ignored);
}

}  // namespace stonelens::os
