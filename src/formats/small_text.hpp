#pragma once

#include <filesystem>
#include <string>

#include "formats/encoding.hpp"
#include "os/files.hpp"

namespace stonelens::formats {

/// A file such as a custom AI's as UTF-8, whatever it was saved in.
inline Result<std::string> read_small_text(const std::filesystem::path& path) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
  return os::read_file(path, kMostBytes).and_then([](const std::string& bytes) {
    return decode(bytes).map([](const auto& read) { return std::string(read.text()); });
  });
}

}  // namespace stonelens::formats
