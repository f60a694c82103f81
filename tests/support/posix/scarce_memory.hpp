#pragma once

#include <cstddef>
#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace stonelens::test {

/// While it lasts, the process can grow by only 32 MiB.
class ScarceMemory {
 public:
  ScarceMemory() {
    ::getrlimit(RLIMIT_AS, &usual_);
    const rlimit tight = {.rlim_cur = bytes_in_use() + (32U << 20U), .rlim_max = usual_.rlim_max};
    ::setrlimit(RLIMIT_AS, &tight);
  }
  ScarceMemory(const ScarceMemory&) = delete;
  ScarceMemory& operator=(const ScarceMemory&) = delete;
  ~ScarceMemory() { ::setrlimit(RLIMIT_AS, &usual_); }

  /// A sanitizer reserves terabytes, and ends the program when an allocation fails.
  static bool is_possible() { return bytes_in_use() < (std::size_t{1} << 40U); }

 private:
  static std::size_t bytes_in_use() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * ::getpagesize();
  }

  rlimit usual_ = {};
};

}  // namespace stonelens::test
