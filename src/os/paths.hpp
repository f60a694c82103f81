#pragma once

#include <filesystem>
#include <vector>

/// What `std::filesystem` does not know of a system's paths. With MinGW, its `absolute`,
/// `canonical` and `lexically_normal` also break the path of a network share.
namespace stonelens::os {

/// From the root, without "." and "..". The file need not exist.
std::filesystem::path full_path(const std::filesystem::path& path);
/// The same, and past any symbolic links except on Windows.
std::filesystem::path resolved(const std::filesystem::path& path);

/// Whether a list of files leaves it out.
bool is_hidden(const std::filesystem::path& path);

/// Empty where the home folder serves for it.
std::filesystem::path documents_dir();
/// None where all files are under one root.
std::vector<std::filesystem::path> drives();

}  // namespace stonelens::os
