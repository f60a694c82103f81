#include "support/cases.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace stonelens::test {

std::filesystem::path source_dir() {
  return STONELENS_SOURCE_DIR;
}

std::filesystem::path data_file(std::string_view name) {
  return source_dir() / "tests" / "data" / name;
}

std::string file_bytes(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::vector<Row> read_table(const std::filesystem::path& path) {
  const auto lines = split(file_bytes(path), '\n');
  const auto names = split(lines.at(0), '\t');
  std::vector<Row> rows;
  for (std::size_t line = 1; line < lines.size(); ++line) {
    auto values = split(lines[line], '\t');
    values.resize(names.size());
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < names.size(); ++i)
      row[names[i]] = values[i] == "-" ? "" : values[i];
  }
  return rows;
}

}  // namespace stonelens::test
