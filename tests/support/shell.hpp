#pragma once

#include <filesystem>
#include <string>

namespace stonelens::test {

/// Runs a command in a folder, and returns its exit code. It may have 'quotes' and redirections.
int run_in_shell(const std::filesystem::path& folder, const std::string& command);

}  // namespace stonelens::test
