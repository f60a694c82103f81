#include <array>
#include <cerrno>

#include "base/translation.hpp"
#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/gather.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::os {
namespace {

std::uint64_t whole(DWORD high, DWORD low) {
  return (std::uint64_t{high} << 32U) | low;
}

Result<std::string> read_to_end(HANDLE file, std::size_t max_bytes) {
  LARGE_INTEGER size = {};
  if (::GetFileType(file) == FILE_TYPE_DISK) ::GetFileSizeEx(file, &size);
  return gather(size.QuadPart, max_bytes, [&](std::span<char> buffer) -> Result<std::size_t> {
    DWORD count = 0;
    if (::ReadFile(file, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) ==
            FALSE &&
        ::GetLastError() != ERROR_BROKEN_PIPE)
      return fail_with_code();
    return count;
  });
}

/// Up to Ctrl+Z. Read as bytes, it would be in the console's own code page.
std::string read_typed(HANDLE console) {
  constexpr wchar_t kCtrlZ = 0x1A;
  std::wstring text;
  std::array<wchar_t, 4'096> line;
  DWORD count = 0;
  while (text.find(kCtrlZ) == std::wstring::npos &&
         ::ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, nullptr) !=
             FALSE &&
         count > 0)
    text.append(line.data(), count);
  return to_utf8(text.substr(0, text.find(kCtrlZ)));
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  if (is_folder(path)) return fail_with(EISDIR);
  Handle file;
  if (!outwait([&] { return (file = open_shared(path, GENERIC_READ)) != nullptr; }))
    return fail_with_code();
  if (::GetFileType(file.get()) != FILE_TYPE_DISK)
    return fail(tr("it is a device or a pipe, not a file"));
  return read_to_end(file.get(), max_bytes);
}

Result<std::string> read_standard_input() {
  HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
  if (DWORD mode = 0; ::GetConsoleMode(input, &mode) != FALSE) return read_typed(input);
  return read_to_end(input, kMaxFileBytes);
}

std::optional<FileStamp> file_stamp(const std::filesystem::path& path) {
  constexpr std::int64_t kTicksInSecond = 10'000'000;
  constexpr std::int64_t kNanosecondsInTick = 100;
  constexpr std::int64_t kSecondsFrom1601To1970 = 11'644'473'600;
  BY_HANDLE_FILE_INFORMATION info = {};
  if (::GetFileInformationByHandle(open_shared(path, FILE_READ_ATTRIBUTES).get(), &info) == FALSE)
    return std::nullopt;
  const auto ticks = static_cast<std::int64_t>(
      whole(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime));
  return FileStamp{.identity = whole(info.nFileIndexHigh, info.nFileIndexLow),
                   .size = whole(info.nFileSizeHigh, info.nFileSizeLow),
                   .modified_seconds = (ticks / kTicksInSecond) - kSecondsFrom1601To1970,
                   .modified_nanoseconds = (ticks % kTicksInSecond) * kNanosecondsInTick};
}

}  // namespace stonelens::os
