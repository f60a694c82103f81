#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "support/cases.hpp"

namespace stonelens::test {

inline std::filesystem::path starter_bot() {
  return source_dir() / "saves" / "bots" / "starter.py";
}

/// The starter, which runs this line of Python before each move. It may use `sys`.
inline std::string starter_with(const std::string& line) {
  std::string code = file_bytes(starter_bot());
  return code.insert(code.find("    scores = {"), "    import sys\n    " + line + "\n");
}

/// With the folders that it needs.
inline std::filesystem::path hand_in(const std::filesystem::path& file, std::string_view bytes) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace stonelens::test
