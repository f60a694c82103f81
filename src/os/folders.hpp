#pragma once

#include <filesystem>
#include <vector>

namespace stonelens::os {

std::filesystem::path home_dir();

/// Our own folders, by the XDG variables or else the system's custom. They may not exist yet.
std::filesystem::path config_dir();
std::filesystem::path state_dir();

/// Where fonts may be installed, the user's own first.
std::vector<std::filesystem::path> font_dirs();

/// The examples, lessons and puzzles that came with the program, found from its own place. In a
/// build tree that leads to the checkout's.
std::filesystem::path examples_dir();

/// Makes those that are missing, for their owner alone. A failure shows when a file is written.
void make_private_folders(const std::filesystem::path& folder);

}  // namespace stonelens::os
