#pragma once

#include <filesystem>
#include <string>

/// JSON holds only UTF-8, and a file's name is any bytes. One that is no UTF-8 is stored as
/// "bytes:" and a character for each byte, as Latin-1 would have it.
namespace stonelens::app {

std::string to_stored(const std::filesystem::path& path);
std::filesystem::path from_stored(const std::string& text);

}  // namespace stonelens::app
