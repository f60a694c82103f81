#pragma once

#include <chrono>
#include <filesystem>
#include <iterator>
#include <string>

#include <gtest/gtest.h>

#include "os/files.hpp"
#include "os/process.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {

inline std::string read(const std::filesystem::path& path,
                        std::size_t max_bytes = os::kMaxFileBytes) {
  const auto bytes = os::read_file(path, max_bytes);
  return bytes ? *bytes : bytes.error().message;
}

inline std::string write(const std::filesystem::path& path, std::string_view bytes) {
  const auto written = os::write_file_atomically(path, bytes);
  return written ? "written" : written.error().message;
}

class Files : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(write(file, "old"), "written"); }

  auto count_entries() const {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  }

  TempFolder folder;
  std::filesystem::path file = folder / "連珠 🙂 study.sgf";
};

/// Up to the end of the output, or of so many bytes.
inline std::string output_of(os::Process& process, std::size_t most = std::string::npos) {
  std::string output;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (output.size() < most && std::chrono::steady_clock::now() < deadline) {
    const auto bytes = process.receive(std::chrono::milliseconds(10));
    if (!bytes) break;
    output += *bytes;
  }
  return output;
}

}  // namespace stonelens::test
