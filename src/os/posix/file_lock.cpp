#include "os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

namespace stonelens::os {

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& path) {
  Descriptor file(path, O_RDWR | O_CREAT);
  if (!file || ::flock(file.number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::acquire(const std::filesystem::path& path) {
  Descriptor file(path, O_RDWR | O_CREAT);
  if (!file || ::flock(file.number(), LOCK_EX) != 0) return std::nullopt;
  return FileLock(std::move(file));
}

}  // namespace stonelens::os
