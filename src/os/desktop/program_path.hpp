#pragma once

#include <filesystem>

namespace stonelens::os {

/// The running program's own file. Empty if the system does not tell.
std::filesystem::path program_path();

}  // namespace stonelens::os
