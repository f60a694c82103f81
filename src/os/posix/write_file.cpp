#include <cerrno>
#include <ctime>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/translation.hpp"
#include "os/descriptor.hpp"
#include "os/drafts.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

using FileStatus = struct stat;

/// A writer locks its draft before the first byte, and holds the lock until the draft is renamed.
/// Where a live writer may have no lock, only age tells.
bool is_abandoned(const fs::path& draft) {
  constexpr std::time_t kHour = 3'600;
  FileStatus status = {};
  if (::lstat(draft.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return false;
  const bool was_locked = draft.extension() == kDraftExtension && status.st_size > 0;
  if (!was_locked && std::time(nullptr) - status.st_mtime < kHour) return false;
  const Descriptor file(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  return file && ::flock(file.number(), LOCK_SH | LOCK_NB) == 0;
}

/// Unlike `fs::canonical`, this also follows a link to a file that does not exist yet.
Result<fs::path> follow_links(fs::path path) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / target;
  }
  return fail_with(ELOOP);
}

/// The file that is there now, if any. A rename asks only the folder's permission, so the file's
/// own is checked here.
Result<std::optional<FileStatus>> replaceable_file(const fs::path& path) {
  FileStatus status = {};
  if (::stat(path.c_str(), &status) != 0) {
    if (errno == ENOENT) return std::nullopt;
    return fail_with(errno);
  }
  if (S_ISDIR(status.st_mode)) return fail_with(EISDIR);
  if (!S_ISREG(status.st_mode)) return fail(tr("it is a device or a pipe, not a file"));
  const bool marked_read_only = (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
  if (marked_read_only || ::access(path.c_str(), W_OK) != 0)
    return fail(tr("the file is read-only"));
  return status;
}

/// Writing past the limit would kill the process with SIGXFSZ.
bool exceeds_size_limit(std::size_t size) {
  rlimit limit = {};
  return ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
         size > limit.rlim_cur;
}

tl::unexpected<Problem> cannot_create(int error) {
  if (error == ENOENT) return fail(tr("its folder does not exist"));
  if (error == EACCES) return fail(tr("its folder is read-only"));
  return fail_with(error);
}

void copy_permissions(const FileStatus& old, const Descriptor& file) {
  // Some disks have neither owners nor modes, and a save is worth more than either.
  // Only root may give a file away, but a member of its group may keep that.
  if (::fchown(file.number(), old.st_uid, old.st_gid) != 0)
    std::ignore = ::fchown(file.number(), static_cast<uid_t>(-1), old.st_gid);
  ::fchmod(file.number(), old.st_mode & ALLPERMS);
}

Result<void> write_to_disk(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return fail_with(errno);
    if (count > 0) bytes.remove_prefix(count);
  }
  if (!flush_to_disk(file)) return fail_with(errno);
  return {};
}

}  // namespace

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (is_draft_name(entry->path()) && is_abandoned(entry->path()))
      ::unlink(entry->path().c_str());
  }
}

Result<void> write_file_atomically(const fs::path& path, std::string_view bytes) {
  const auto target = follow_links(path);
  if (!target) return fail(target.error());
  const auto old = replaceable_file(*target);
  if (!old) return fail(old.error());
  if (!target->has_filename()) return fail(tr("the path has no file name"));
  if (exceeds_size_limit(bytes.size())) return fail_with(EFBIG);

  const fs::path folder = target->has_parent_path() ? target->parent_path() : ".";
  remove_abandoned_drafts(folder);
  const fs::path draft = folder / new_draft_name();
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (!file) return cannot_create(errno);
  ::flock(file.number(), LOCK_EX | LOCK_NB);
  if (const std::optional<FileStatus>& status = *old) {
    copy_permissions(*status, file);
    copy_access_list(*target, file);
  }

  auto written = write_to_disk(file, bytes);
  if (written && ::rename(draft.c_str(), target->c_str()) != 0) written = fail_with(errno);
  if (!written) {
    ::unlink(draft.c_str());
    return written;
  }
  // The new name survives a power cut only once the folder is on disk too.
  if (const Descriptor entries(folder, O_RDONLY | O_DIRECTORY); entries) flush_to_disk(entries);
  return {};
}

}  // namespace stonelens::os
