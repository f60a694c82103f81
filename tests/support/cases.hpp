#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace stonelens::test {

std::filesystem::path source_dir();
std::filesystem::path data_file(std::string_view name);

std::string file_bytes(const std::filesystem::path& path);
std::vector<std::string> split(std::string_view text, char separator = ' ');

/// The rows of a tab-separated file, by the names in its header. "-" becomes an empty text.
using Row = std::map<std::string, std::string>;
std::vector<Row> read_table(const std::filesystem::path& path);

}  // namespace stonelens::test
