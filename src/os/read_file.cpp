#include <array>
#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.hpp"
#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"

namespace stonelens::os {
namespace {

tl::unexpected<Problem> too_large(std::size_t max_bytes) {
  constexpr std::size_t kMebibyte = 1U << 20U;
  return fail(fmt::format("it is larger than the limit of {}",
                          max_bytes >= kMebibyte
                              ? fmt::format("{} MiB", max_bytes / kMebibyte)
                              : counted(static_cast<std::int64_t>(max_bytes), "byte")));
}

Result<std::string> read_to_end(int descriptor, std::size_t expected, std::size_t max_bytes) {
  if (expected > max_bytes) return too_large(max_bytes);
  std::string bytes;
  bytes.reserve(expected);
  std::array<char, 1U << 16U> buffer;
  while (true) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return fail_with(errno);
    if (bytes.size() + count > max_bytes) return too_large(max_bytes);
    bytes.append(buffer.data(), count);
  }
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0) return fail_with(errno);
  if (S_ISDIR(status.st_mode)) return fail_with(EISDIR);
  const bool is_pipe = S_ISFIFO(status.st_mode);
  if (!is_pipe && !S_ISREG(status.st_mode)) return fail("it is a device or a socket, not a file");

  // Opening a pipe the usual way would wait for a writer. Reading one that has none ends at once.
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  if (!file || ::fcntl(file.number(), F_SETFL, 0) != 0) return fail_with(errno);
  auto bytes = read_to_end(file.number(), status.st_size, max_bytes);
  if (is_pipe && bytes && bytes->empty()) return fail("it is a pipe that nothing writes to");
  return bytes;
}

Result<std::string> read_standard_input() {
  return read_to_end(STDIN_FILENO, 0, kMaxFileBytes);
}

std::optional<FileStamp> file_stamp(const std::filesystem::path& path) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{.identity = status.st_ino,
                   .size = static_cast<std::uint64_t>(status.st_size),
                   .modified_seconds = status.st_mtim.tv_sec,
                   .modified_nanoseconds = status.st_mtim.tv_nsec};
}

}  // namespace stonelens::os
