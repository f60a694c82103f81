#include "app/files/folder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "os/paths.hpp"

namespace stonelens::app {

namespace fs = std::filesystem;

Result<std::vector<FolderEntry>> list_folder(const fs::path& folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code unknown;
    if (!os::is_hidden(entry->path()))
      entries.push_back({entry->path(), entry->is_directory(unknown)});
  }
  if (error) return fail(lowercase(error.message()));
  std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
    return std::pair(!entry.is_folder, lowercase(entry.path.string()));
  });
  return entries;
}

}  // namespace stonelens::app
