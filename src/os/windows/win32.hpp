#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <windows.h>

#include "base/result.hpp"

/// What the code for Windows shares.
namespace stonelens::os {

struct CloseIt {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

/// Null for either of the values by which Windows reports a failure.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Also a folder. Others can still write, rename and remove it.
Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD creation = OPEN_EXISTING);

bool is_folder(const std::filesystem::path& path);

/// A virus scanner or the indexer may hold a file for a moment. This repeats a call for two seconds
/// while it fails for that, or with the other error.
bool outwait(const auto& succeeds, DWORD error = ERROR_SHARING_VIOLATION) {
  constexpr DWORD kLongestPauseMs = 1'024;
  for (DWORD pause = 1; !succeeds(); pause *= 2) {
    const DWORD cause = ::GetLastError();
    if (pause > kLongestPauseMs || (cause != error && cause != ERROR_SHARING_VIOLATION))
      return false;
    ::Sleep(pause);
  }
  return true;
}

/// What is not valid becomes U+FFFD, where `std::filesystem::path` would throw.
std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// A Windows error in plain words.
tl::unexpected<Problem> fail_with_code(DWORD error = ::GetLastError());

}  // namespace stonelens::os
