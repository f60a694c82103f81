#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "os/descriptor.hpp"

namespace stonelens::os {

/// A claim that lasts until it is destroyed or its process ends, even by a kill.
class FileLock {
 public:
  /// Creates the file if need be, and never removes it. Empty if another lock holds it, in this
  /// process or any other, or if it cannot be created.
  static std::optional<FileLock> try_acquire(const std::filesystem::path& path);
  /// Waits for another lock to end.
  static std::optional<FileLock> acquire(const std::filesystem::path& path);

 private:
  explicit FileLock(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
};

}  // namespace stonelens::os
