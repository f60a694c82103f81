#pragma once

#include <filesystem>
#include <vector>

#include "base/result.hpp"

namespace stonelens::app {

struct FolderEntry {
  std::filesystem::path path;
  bool is_folder = false;
};

/// Folders, then files, each by name, without the hidden ones. Formats are told by content, so no
/// extension is left out.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

}  // namespace stonelens::app
