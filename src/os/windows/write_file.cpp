#include <cerrno>
#include <cstring>
#include <vector>

#include "base/translation.hpp"
#include "os/drafts.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {
namespace {

namespace fs = std::filesystem;

/// What a new file takes over from the one that it replaces.
struct Heritage {
  DWORD attributes = 0;
  std::vector<std::byte> permissions;
};

fs::path follow_link(const fs::path& path) {
  if ((::GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
  const Handle file = open_shared(path, FILE_READ_ATTRIBUTES);
  std::wstring target(::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
  target.resize(
      ::GetFinalPathNameByHandleW(file.get(), target.data(), static_cast<DWORD>(target.size()), 0));
  return target.empty() ? path : fs::path(target);
}

/// A rename may ask only the folder's permission, so the file's own is checked here.
Result<Heritage> replaceable_file(const fs::path& path) {
  if (is_folder(path)) return fail_with(EISDIR);
  if (!path.has_filename()) return fail(tr("the path has no file name"));
  // After a colon comes the name of a hidden stream within a file.
  if (path.filename().native().find_first_of(L"<>:\"|?*") != std::wstring::npos)
    return fail_with_code(ERROR_INVALID_NAME);
  const Handle file = open_shared(path, FILE_WRITE_DATA);
  const bool is_denied = !file && ::GetLastError() == ERROR_ACCESS_DENIED;
  if (file && ::GetFileType(file.get()) != FILE_TYPE_DISK)
    return fail(tr("it is a device or a pipe, not a file"));
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return Heritage{};
  if (is_denied || (attributes & FILE_ATTRIBUTE_READONLY) != 0)
    return fail(tr("the file is read-only"));

  DWORD size = 0;
  ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> permissions(size);
  // Some disks have none, and a save is worth more.
  if (::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size,
                         &size) == FALSE)
    permissions.clear();
  return Heritage{attributes & (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_ENCRYPTED),
                  std::move(permissions)};
}

/// While it is open nobody else can remove it, which is its lock.
Result<Handle> create_draft(const fs::path& folder, Heritage old) {
  SECURITY_ATTRIBUTES security = {
      sizeof(security), old.permissions.empty() ? nullptr : old.permissions.data(), FALSE};
  const fs::path path = folder / new_draft_name();
  Handle draft = owned(::CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ,
                                     &security, CREATE_NEW, old.attributes, nullptr));
  if (draft) return draft;
  if (::GetLastError() == ERROR_PATH_NOT_FOUND) return fail(tr("its folder does not exist"));
  if (::GetLastError() == ERROR_ACCESS_DENIED) return fail(tr("its folder is read-only"));
  return fail_with_code();
}

Result<void> write_to_disk(HANDLE file, std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = 1U << 24U;
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (::WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce)),
                    &count, nullptr) == FALSE)
      return fail_with_code();
  }
  if (::FlushFileBuffers(file) == FALSE) return fail_with_code();
  return {};
}

/// By its handle, so that the draft is never without its lock.
Result<void> rename_over(HANDLE draft, const std::wstring& target) {
  const std::size_t name_bytes = target.size() * sizeof(wchar_t);
  std::vector<std::byte> memory(sizeof(FILE_RENAME_INFO) + name_bytes);
  auto* request = new (memory.data()) FILE_RENAME_INFO{};
  request->ReplaceIfExists = TRUE;
  request->FileNameLength = static_cast<DWORD>(name_bytes);
  std::memcpy(&memory[offsetof(FILE_RENAME_INFO, FileName)], target.data(), name_bytes);
  const auto renames = [&] {
    return ::SetFileInformationByHandle(draft, FileRenameInfo, request,
                                        static_cast<DWORD>(memory.size())) != FALSE;
  };
  // Access is denied while anybody has the target open.
  if (outwait(renames, ERROR_ACCESS_DENIED)) return {};
  return fail_with_code(::GetLastError() == ERROR_ACCESS_DENIED ? ERROR_SHARING_VIOLATION
                                                                : ::GetLastError());
}

}  // namespace

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (is_draft_name(entry->path()) && entry->path().extension() == kDraftExtension)
      ::DeleteFileW(entry->path().c_str());
  }
}

Result<void> write_file_atomically(const fs::path& path, std::string_view bytes) {
  const fs::path target = follow_link(full_path(path));
  auto old = replaceable_file(target);
  if (!old) return fail(old.error());
  remove_abandoned_drafts(target.parent_path());
  const auto draft = create_draft(target.parent_path(), *std::move(old));
  if (!draft) return fail(draft.error());

  auto written = write_to_disk(draft->get(), bytes);
  if (written) written = rename_over(draft->get(), target);
  if (!written) {
    FILE_DISPOSITION_INFO removal = {TRUE};
    ::SetFileInformationByHandle(draft->get(), FileDispositionInfo, &removal, sizeof(removal));
    return written;
  }
  // The new name must survive a power cut too.
  ::FlushFileBuffers(draft->get());
  return {};
}

}  // namespace stonelens::os
