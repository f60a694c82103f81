#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/translation.hpp"
#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/gather.hpp"

namespace stonelens::os {
namespace {

Result<std::string> read_to_end(int descriptor, std::size_t max_bytes) {
  struct stat status = {};
  if (::fstat(descriptor, &status) != 0) return fail_with(errno);
  return gather(status.st_size, max_bytes, [&](std::span<char> buffer) -> Result<std::size_t> {
    while (true) {
      const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR) return fail_with(errno);
    }
  });
}

/// macOS has another name for it.
timespec modified_time(const auto& status) {
  if constexpr (requires { status.st_mtimespec; }) {
    return status.st_mtimespec;
  } else {
    return status.st_mtim;
  }
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0) return fail_with(errno);
  if (S_ISDIR(status.st_mode)) return fail_with(EISDIR);
  const bool is_pipe = S_ISFIFO(status.st_mode);
  if (!is_pipe && !S_ISREG(status.st_mode))
    return fail(tr("it is a device or a socket, not a file"));

  // Opening a pipe the usual way would wait for a writer. Reading one that has none ends at once.
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  if (!file || ::fcntl(file.number(), F_SETFL, 0) != 0) return fail_with(errno);
  auto bytes = read_to_end(file.number(), max_bytes);
  if (is_pipe && bytes && bytes->empty()) return fail(tr("it is a pipe that nothing writes to"));
  return bytes;
}

Result<std::string> read_standard_input() {
  return read_to_end(STDIN_FILENO, kMaxFileBytes);
}

std::optional<FileStamp> file_stamp(const std::filesystem::path& path) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{.identity = status.st_ino,
                   .size = static_cast<std::uint64_t>(status.st_size),
                   .modified_seconds = modified_time(status).tv_sec,
                   .modified_nanoseconds = modified_time(status).tv_nsec};
}

}  // namespace stonelens::os
