#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

/// Messages give the cause alone, such as "the disk is full". The caller names the file.
namespace stonelens::os {

inline constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20U;

/// Refuses folders, devices and named pipes that nothing writes to, so it never waits for ever. A
/// pipe with a writer, such as a shell's `<(command)`, is read to its end.
Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t max_bytes = kMaxFileBytes);
Result<std::string> read_standard_input();

/// Either the file has the new bytes, safely on disk, or nothing has changed. It keeps its
/// permissions, and a symbolic link keeps pointing to it.
Result<void> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);
/// Removes the hidden drafts that killed writers left in a folder, as every write there does first.
/// Those of live writers stay.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// Differs after a file was written or replaced.
struct FileStamp {
  std::uint64_t identity = 0;
  std::uint64_t size = 0;
  std::int64_t modified_seconds = 0;
  std::int64_t modified_nanoseconds = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Empty if there is no such file.
std::optional<FileStamp> file_stamp(const std::filesystem::path& path);

}  // namespace stonelens::os
