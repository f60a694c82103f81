#include "os/file_lock.hpp"

#include <fcntl.h>

#include "os/web/host.hpp"

// A lock is an open file in this page's memory, so it does not reach other tabs.
namespace stonelens::os {

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& path) {
  if (host().call<bool>("isOpen", path.string())) return std::nullopt;
  return acquire(path);
}

/// Nothing pauses while it holds a lock that another waits for.
std::optional<FileLock> FileLock::acquire(const std::filesystem::path& path) {
  Descriptor file(path, O_RDWR | O_CREAT);
  if (!file) return std::nullopt;
  return FileLock(std::move(file));
}

}  // namespace stonelens::os
