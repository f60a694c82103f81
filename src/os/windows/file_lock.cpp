#include "os/file_lock.hpp"

#include <io.h>

#include "os/windows/win32.hpp"

namespace stonelens::os {
namespace {

/// The file can still be removed, but its folder may stay until the lock ends.
Descriptor locked(const std::filesystem::path& path, DWORD flags) {
  Handle file;
  outwait([&] {
    return (file = open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS)) != nullptr;
  });
  // A lock bars reading, so it is on a byte that no file has.
  OVERLAPPED place = {};
  place.OffsetHigh = MAXLONG;
  if (!file || ::LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place) == FALSE)
    return Descriptor();
  return Descriptor(::_open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), 0));
}

}  // namespace

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& path) {
  Descriptor file = locked(path, LOCKFILE_FAIL_IMMEDIATELY);
  if (!file) return std::nullopt;
  return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::acquire(const std::filesystem::path& path) {
  Descriptor file = locked(path, 0);
  if (!file) return std::nullopt;
  return FileLock(std::move(file));
}

}  // namespace stonelens::os
