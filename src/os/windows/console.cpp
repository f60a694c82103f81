#include "os/console.hpp"

#include <cstdio>

#include <fcntl.h>
#include <io.h>

#include "os/windows/win32.hpp"

// The C library's own parser, which no header declares.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,
                              int expands_wildcards, int* new_mode);

namespace stonelens::os {
namespace {

bool write_to_console(HANDLE console, std::string_view text) {
  const std::wstring wide = to_utf16(text);
  DWORD count = 0;
  return ::WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr) !=
         FALSE;
}

/// It leaves the console again, or a Ctrl+C for some later command there would end us.
bool write_to_parents_console(std::string_view text) {
  const bool has_joined = ::AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
  const bool is_written = write_to_console(open_shared("CONOUT$", GENERIC_WRITE).get(), text);
  if (has_joined) ::FreeConsole();
  return is_written;
}

bool write_to(HANDLE stream, std::string_view text, UINT icon) {
  if (text.empty()) return true;
  if (::GetFileType(stream) == FILE_TYPE_UNKNOWN)
    return write_to_parents_console(text) ||
           ::MessageBoxW(nullptr, to_utf16(text).c_str(), L"Stonelens", icon | MB_SETFOREGROUND) !=
               0;
  DWORD count = 0;
  if (DWORD mode = 0; ::GetConsoleMode(stream, &mode) != FALSE)
    return write_to_console(stream, text);
  return ::WriteFile(stream, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) !=
             FALSE &&
         count == text.size();
}

}  // namespace

std::vector<std::string> set_up_program(int /*argc*/, char** /*argv*/) {
  for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
  // An empty drive, or an engine that lacks a DLL, is then an error and not a dialog.
  ::SetErrorMode(SEM_FAILCRITICALERRORS);

  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  // The shells of Windows leave "*.sgf" to the program.
  __wgetmainargs(&count, &words, &environment, TRUE, &new_mode);
  std::vector<std::string> arguments(count);
  for (int i = 0; i < count; ++i) arguments[i] = to_utf8(words[i]);
  return arguments;
}

bool write_output(std::string_view text) {
  return write_to(::GetStdHandle(STD_OUTPUT_HANDLE), text, MB_ICONINFORMATION);
}

bool write_error(std::string_view text) {
  return write_to(::GetStdHandle(STD_ERROR_HANDLE), text, MB_ICONERROR);
}

}  // namespace stonelens::os
