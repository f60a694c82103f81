#pragma once

#include <filesystem>

namespace stonelens::os {

std::filesystem::path home_dir();

/// Our own folders, by the XDG variables. They may not exist yet.
std::filesystem::path config_dir();
std::filesystem::path state_dir();
std::filesystem::path data_dir();

/// The running program's file, or an empty path if the system does not tell.
std::filesystem::path program_path();

}  // namespace stonelens::os
