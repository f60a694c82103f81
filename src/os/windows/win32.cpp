#include "os/windows/win32.hpp"

#include <cerrno>

#include "base/translation.hpp"
#include "os/failure.hpp"

namespace stonelens::os {

Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD creation) {
  return owned(::CreateFileW(path.c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             creation, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

bool is_folder(const std::filesystem::path& path) {
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

std::wstring to_utf16(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(size, L'\0');
  wide.resize(
      ::MultiByteToWideChar(CP_UTF8, 0, std::to_address(text.begin()), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  const int size = static_cast<int>(text.size());
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, std::to_address(text.begin()), size, bytes.data(),
                                     3 * size, nullptr, nullptr));
  return bytes;
}

tl::unexpected<Problem> fail_with_code(DWORD error) {
  constexpr DWORD kQuotaExceeded = 1'295;  // MinGW has no name for it.
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return fail_with(ENOENT);
    case ERROR_DIRECTORY: return fail_with(ENOTDIR);
    case ERROR_ACCESS_DENIED: return fail_with(EACCES);
    case ERROR_WRITE_PROTECT: return fail_with(EROFS);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return fail_with(ENOSPC);
    case kQuotaExceeded: return fail_with(EDQUOT);
    case ERROR_NOT_ENOUGH_MEMORY: return fail_with(ENOMEM);
    case ERROR_FILENAME_EXCED_RANGE: return fail_with(ENAMETOOLONG);
    case ERROR_CANT_RESOLVE_FILENAME: return fail_with(ELOOP);
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return fail(tr("it is not a program for this system"));
    case ERROR_INVALID_NAME: return fail(tr("Windows does not allow that name"));
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return fail(tr("another program is using the file"));
    default: break;
  }
  std::wstring words(512, L'\0');
  words.resize(::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                                error, 0, words.data(), static_cast<DWORD>(words.size()), nullptr));
  words.erase(words.find_last_not_of(L". \r\n") + 1);
  return fail(words.empty() ? tr("Windows gave the error {number}", "number"_a = error)
                            : to_utf8(words));
}

}  // namespace stonelens::os
