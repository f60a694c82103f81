#pragma once

#include <filesystem>

#include "base/result.hpp"

namespace stonelens::os {

/// Python 3 under its usual name on this system, from PATH. The error says what to do.
Result<std::filesystem::path> find_python();

}  // namespace stonelens::os
