#include <array>
#include <cerrno>
#include <new>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/gathered_bytes.hpp"
#include "base/translation.hpp"
#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"

namespace stonelens::os {
namespace {

tl::unexpected<Problem> too_large(std::size_t max_bytes) {
  constexpr std::size_t kMebibyte = 1U << 20U;
  if (max_bytes >= kMebibyte)
    return fail(
        tr("it is larger than the limit of {limit} MiB", "limit"_a = max_bytes / kMebibyte));
  return fail(trn("it is larger than the limit of {n} byte",
                  "it is larger than the limit of {n} bytes",
                  static_cast<std::int64_t>(max_bytes)));
}

Result<std::string> read_to_end(int descriptor, std::size_t max_bytes) try {
  struct stat status = {};
  if (::fstat(descriptor, &status) != 0) return fail_with(errno);
  if (std::cmp_greater(status.st_size, max_bytes)) return too_large(max_bytes);
  GatheredBytes gathered;
  gathered.bytes->reserve(status.st_size);
  std::array<char, 1U << 16U> buffer;
  while (const ssize_t count = ::read(descriptor, buffer.data(), buffer.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return fail_with(errno);
    if (gathered.count + count > max_bytes) return too_large(max_bytes);
    gathered.add({buffer.data(), static_cast<std::size_t>(count)});
  }
  if (!gathered.bytes) return fail_with(ENOMEM);
  return *std::move(gathered.bytes);
} catch (const std::bad_alloc&) {
  return fail_with(ENOMEM);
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
                   .modified_seconds = status.st_mtim.tv_sec,
                   .modified_nanoseconds = status.st_mtim.tv_nsec};
}

}  // namespace stonelens::os
